from tests.scenes.documents import documents

__all__ = ["documents"]
