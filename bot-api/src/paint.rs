//! Debug painting, and the bytes in which Rust bots and Java robots alike hand it to the viewer.
//!
//! A bot draws [`Shape`]s and text on the [`Canvas`] that [`Bot::paint`](crate::Bot::paint) gets.
//!
//! # The format
//!
//! A turn's painting is a series of operations: a letter, then its operands. Numbers are
//! little-endian `f32` unless said otherwise. Coordinates are the field's, with y upwards. Each
//! turn starts with a white line one unit wide, 11-unit text, no transform and no clip.
//! Recordings hold these bytes, so a letter's meaning never changes.
//!
//! | Letter | Operation | Operands |
//! |---|---|---|
//! | `C` | colour | red, green, blue and alpha bytes |
//! | `A` | opacity | 0 to 1 |
//! | `S` | stroke | width, cap byte, join byte, dash phase, count byte, dash lengths |
//! | `O` | font | size, byte of flags: 1 bold, 2 italic, 4 monospaced |
//! | `T`, `M` | add to the transform, replace it | a, b, c, d, e, f, as in SVG |
//! | `K`, `U` | narrow the clip, remove it | a shape; none |
//! | `D`, `F` | draw, fill | a shape |
//! | `X` | text | x, y, `u32` length, UTF-8 |
//! | `!` | the rest did not fit | none |
//!
//! | Letter | Shape | Operands |
//! |---|---|---|
//! | `L` | line | x1, y1, x2, y2 |
//! | `R`, `E` | rectangle, ellipse | x, y, width, height |
//! | `A` | arc | the ellipse's box, start and extent in compass degrees, byte: 0 open, 1 chord, 2 pie |
//! | `P` | path | byte: 0 even-odd, 1 non-zero; segments `m`, `l`, `q`, `c`, `z` as in SVG; `.` |

use tankard_engine::MAX_PAINTING_BYTES;
use tankard_engine::geometry::Point;

/// An outline in field coordinates. Angles are in radians, clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape<'a> {
    /// A straight line.
    Line {
        /// One end.
        from: Point,
        /// The other end.
        to: Point,
    },
    /// A rectangle whose sides run along the axes.
    Rectangle {
        /// The bottom left corner.
        corner: Point,
        /// The size from west to east.
        width: f64,
        /// The size from south to north.
        height: f64,
    },
    /// A whole circle.
    Circle {
        /// The circle's centre.
        center: Point,
        /// The circle's radius.
        radius: f64,
    },
    /// An ellipse whose axes run along the field's.
    Ellipse {
        /// The ellipse's centre.
        center: Point,
        /// The whole size from west to east.
        width: f64,
        /// The whole size from south to north.
        height: f64,
    },
    /// A part of a circle's rim.
    Arc {
        /// The circle's centre.
        center: Point,
        /// The circle's radius.
        radius: f64,
        /// The direction from the centre in which the arc starts.
        start: f64,
        /// The angle that the arc spans. Positive is clockwise.
        extent: f64,
    },
    /// An arc, joined to its centre.
    Pie {
        /// The circle's centre.
        center: Point,
        /// The circle's radius.
        radius: f64,
        /// The direction from the centre in which the arc starts.
        start: f64,
        /// The angle that the arc spans. Positive is clockwise.
        extent: f64,
    },
    /// Lines from each point to the next.
    Polyline(&'a [Point]),
    /// Lines from each point to the next, and from the last back to the first.
    Polygon(&'a [Point]),
}

/// One turn's painting. Whatever does not fit in 64 KB is left out.
///
/// ```
/// # mod tankard { pub use tankard_bot_api as bot; }
/// use tankard::bot::Point;
/// use tankard::bot::paint::{Canvas, Shape};
///
/// let center = Point { x: 400.0, y: 300.0 };
/// let mut canvas = Canvas::default();
/// canvas.color(0x80ff_0000).fill(Shape::Circle { center, radius: 50.0 });
/// canvas.text(center, "target");
/// assert!(!canvas.take().is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    bytes: Vec<u8>,
    /// Whether an operation did not fit, after which all are ignored.
    full: bool,
    /// Whether anything visible was asked for, and not only colours and the like.
    drawn: bool,
}

impl Canvas {
    /// Sets the colour of all that follows, as `0xAARRGGBB`.
    pub fn color(&mut self, argb: u32) -> &mut Canvas {
        self.operation(b'C', |bytes| bytes.extend(argb.rotate_left(8).to_be_bytes()))
    }

    /// Sets the opacity of all that follows, from 0 for invisible to 1.
    pub fn opacity(&mut self, opacity: f64) -> &mut Canvas {
        self.operation(b'A', |bytes| put(bytes, &[opacity]))
    }

    /// Sets the width and pattern of lines. `dashes` are the lengths of dash and gap in turn; with
    /// none, lines are solid.
    pub fn stroke(&mut self, width: f64, dashes: &[f64]) -> &mut Canvas {
        let (butt_cap, miter_join, phase) = (0, 0, 0.0);
        let count = u8::try_from(dashes.len()).unwrap_or(u8::MAX);
        self.operation(b'S', |bytes| {
            put(bytes, &[width]);
            bytes.extend([butt_cap, miter_join]);
            put(bytes, &[phase]);
            bytes.push(count);
            put(bytes, &dashes[..count.into()]);
        })
    }

    /// Sets the size of text, in the field's units, and whether it is bold.
    pub fn font(&mut self, size: f64, bold: bool) -> &mut Canvas {
        self.operation(b'O', |bytes| {
            put(bytes, &[size]);
            bytes.push(bold.into());
        })
    }

    /// Moves all that follows by `x` and `y`.
    pub fn translate(&mut self, x: f64, y: f64) -> &mut Canvas {
        self.transform([1.0, 0.0, 0.0, 1.0, x, y])
    }

    /// Turns all that follows about the origin: clockwise, as headings do.
    pub fn rotate(&mut self, radians: f64) -> &mut Canvas {
        let (sin, cos) = radians.sin_cos();
        self.transform([cos, -sin, sin, cos, 0.0, 0.0])
    }

    /// Stretches all that follows away from the origin, by a factor along each axis.
    pub fn scale(&mut self, x: f64, y: f64) -> &mut Canvas {
        self.transform([x, 0.0, 0.0, y, 0.0, 0.0])
    }

    /// Adds any affine transform, given as in SVG's `matrix`.
    pub fn transform(&mut self, matrix: [f64; 6]) -> &mut Canvas {
        self.operation(b'T', |bytes| put(bytes, &matrix))
    }

    /// Undoes every move, turn and stretch for all that follows.
    pub fn reset_transform(&mut self) -> &mut Canvas {
        self.operation(b'M', |bytes| put(bytes, &[1.0, 0.0, 0.0, 1.0, 0.0, 0.0]))
    }

    /// Confines all that follows to the shape, in place of any earlier clip. `None` removes the
    /// clip.
    pub fn clip(&mut self, shape: Option<Shape>) -> &mut Canvas {
        self.operation(b'U', |_| ());
        match shape {
            Some(shape) => self.operation(b'K', |bytes| shape.encode(bytes)),
            None => self,
        }
    }

    /// Draws the shape's outline.
    pub fn draw(&mut self, shape: Shape) -> &mut Canvas {
        self.drawn = true;
        self.operation(b'D', |bytes| shape.encode(bytes))
    }

    /// Fills the shape's inside.
    pub fn fill(&mut self, shape: Shape) -> &mut Canvas {
        self.drawn = true;
        self.operation(b'F', |bytes| shape.encode(bytes))
    }

    /// Writes text, with the left end of its baseline at `at`.
    pub fn text(&mut self, at: Point, text: &str) -> &mut Canvas {
        self.drawn = true;
        self.operation(b'X', |bytes| {
            put(bytes, &[at.x, at.y]);
            bytes.extend(u32::try_from(text.len()).unwrap_or(u32::MAX).to_le_bytes());
            bytes.extend(text.as_bytes());
        })
    }

    /// Returns the painting's bytes, and starts afresh. They are empty if nothing was drawn.
    pub fn take(&mut self) -> Vec<u8> {
        let taken = std::mem::take(self);
        if taken.drawn { taken.bytes } else { Vec::new() }
    }

    fn operation(&mut self, letter: u8, operands: impl FnOnce(&mut Vec<u8>)) -> &mut Canvas {
        if !self.full {
            let start = self.bytes.len();
            self.bytes.push(letter);
            operands(&mut self.bytes);
            if self.bytes.len() >= MAX_PAINTING_BYTES {
                self.bytes.truncate(start);
                self.bytes.push(b'!');
                self.full = true;
            }
        }
        self
    }
}

impl Shape<'_> {
    fn encode(self, bytes: &mut Vec<u8>) {
        let around = |Point { x, y }, width: f64, height: f64| {
            [x - width / 2.0, y - height / 2.0, width, height]
        };
        match self {
            Shape::Line { from, to } => tagged(bytes, b'L', &[from.x, from.y, to.x, to.y]),
            Shape::Rectangle { corner: Point { x, y }, width, height } => {
                tagged(bytes, b'R', &[x, y, width, height]);
            }
            Shape::Circle { center, radius } => {
                tagged(bytes, b'E', &around(center, 2.0 * radius, 2.0 * radius));
            }
            Shape::Ellipse { center, width, height } => {
                tagged(bytes, b'E', &around(center, width, height));
            }
            Shape::Arc { center, radius, start, extent }
            | Shape::Pie { center, radius, start, extent } => {
                tagged(bytes, b'A', &around(center, 2.0 * radius, 2.0 * radius));
                put(bytes, &[start.to_degrees(), extent.to_degrees()]);
                bytes.push(if matches!(self, Shape::Pie { .. }) { 2 } else { 0 });
            }
            Shape::Polyline(points) | Shape::Polygon(points) => {
                bytes.extend([b'P', 0]);
                for (index, &Point { x, y }) in points.iter().enumerate() {
                    tagged(bytes, if index == 0 { b'm' } else { b'l' }, &[x, y]);
                }
                bytes.extend(if matches!(self, Shape::Polygon(_)) { &b"z."[..] } else { b"." });
            }
        }
    }
}

fn tagged(bytes: &mut Vec<u8>, letter: u8, numbers: &[f64]) {
    bytes.push(letter);
    put(bytes, numbers);
}

#[expect(clippy::cast_possible_truncation, reason = "a screen needs no more than f32")]
fn put(bytes: &mut Vec<u8>, numbers: &[f64]) {
    bytes.extend(numbers.iter().flat_map(|&number| (number as f32).to_le_bytes()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn state_alone_is_no_painting() {
        assert_eq!(Canvas::default().color(0).translate(1.0, 2.0).take(), b"");
    }

    #[test]
    fn too_much_is_cut_between_operations_and_marked() {
        let mut canvas = Canvas::default();
        let line = Shape::Line { from: Point { x: 0.0, y: 0.0 }, to: Point { x: 1.0, y: 1.0 } };
        let one = canvas.draw(line).take();
        for _ in 0..10_000 {
            canvas.draw(line);
        }
        let fitting = (MAX_PAINTING_BYTES - 1) / one.len();
        assert_eq!(canvas.take(), [one.repeat(fitting), b"!".to_vec()].concat());
        assert_eq!(canvas.draw(line).take(), one);
    }
}
