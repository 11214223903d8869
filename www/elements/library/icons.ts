const FRAME = "M4 4h16v16H4z";

/** Strokes in a square of 24. */
export const LIBRARY_ICONS = {
  link: "M10 14l4-4M8.5 11.5L6 14a2.8 2.8 0 0 0 4 4l2.5-2.5M15.5 12.5L18 10a2.8 2.8 0 0 0-4-4l-2.5 2.5",
  reverse: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  back: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  whole: FRAME,
  topLeft: `${FRAME}M6 6h5v5H6zM8 8h1v1H8z`,
  topRight: `${FRAME}M13 6h5v5h-5zM15 8h1v1h-1z`,
  bottomLeft: `${FRAME}M6 13h5v5H6zM8 15h1v1H8z`,
  bottomRight: `${FRAME}M13 13h5v5h-5zM15 15h1v1h-1z`,
};
