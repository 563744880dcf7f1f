from tests.scenes.documents import documents
from tests.scenes.history.played import quick_bots, review_on_request

__all__ = ["documents", "quick_bots", "review_on_request"]
