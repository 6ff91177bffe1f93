from tab2xml.segment.titles_and_notes import has_pictures_beside, single_cell_rows

__all__ = ["has_pictures_beside", "single_cell_rows"]
