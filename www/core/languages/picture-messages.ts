/** The words of a still picture. */
export const en = {
  black: "Black",
  white: "White",
  pictureTitle: "Go diagram",
  pictureLabels: "Labels",
  noteAt: "$1 at $2",
  notePass: "$1 passes",
  circleAt: "circle at $1",
  squareAt: "square at $1",
  triangleAt: "triangle at $1",
  crossAt: "cross at $1",
  selectedAt: "selected at $1",
};
