"""A picture on a sheet of paper, at an exact size. Compressing it is slow enough to be left to the worker."""

import io

import pydyf

_POINTS_TO_A_MM = 72 / 25.4
_SHEET = 210, 279  # mm: as narrow as A4 and as short as Letter, so that either prints it unscaled


def pdf_of(rgb: bytes, size: tuple[int, int], title: str, width_in_mm: float) -> bytes:
    sheet_width, sheet_height = (side * _POINTS_TO_A_MM for side in _SHEET)
    width = width_in_mm * _POINTS_TO_A_MM
    height = width * size[1] / size[0]
    kind = {"Type": "/XObject", "Subtype": "/Image", "ColorSpace": "/DeviceRGB", "BitsPerComponent": 8}
    picture, drawing = pydyf.Stream([rgb], kind | {"Width": size[0], "Height": size[1]}, True), pydyf.Stream()
    drawing.set_matrix(width, 0, 0, height, (sheet_width - width) / 2, (sheet_height - height) / 2)
    drawing.draw_x_object("Picture")
    document, file = pydyf.PDF(), io.BytesIO()
    document.add_object(picture)
    document.add_object(drawing)
    page = {
        "Type": "/Page",
        "Parent": document.pages.reference,
        "MediaBox": pydyf.Array([0, 0, sheet_width, sheet_height]),
        "Contents": drawing.reference,
        "Resources": pydyf.Dictionary({"XObject": pydyf.Dictionary({"Picture": picture.reference})}),
    }
    document.add_page(pydyf.Dictionary(page))
    document.info["Title"] = pydyf.String(title)
    document.write(file)
    return file.getvalue()
