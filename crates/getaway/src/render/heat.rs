//! A field as a heat map.

use super::canvas::Font;
use super::layout::Layout;
use super::legend::{HEADING, Key, Legend};
use super::marks::Mark;
use super::painter::STILL_ROOM;
use super::theme::{self, CHART, Scale, ZERO};
use crate::grid::shape::show_shape;
use crate::scene::open_range;
use crate::{Error, Field, Problem, Result};

const LONGEST_TITLE: usize = 100;

/// A field as a PNG file: a heat map with a colour scale, over a problem's walls, exits and fires.
///
/// Where a huge map is scaled down, a pixel shows the least of its cells. The title's font has
/// Latin letters only. Fails if the field's shape is not the problem's.
///
/// ```
/// let problem = "*..E".parse()?;
/// let deadline = getaway::Solver::new().deadline(&problem)?;
/// let png = getaway::render::heat_map(&problem, &deadline, "Deadline")?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), getaway::Error>(())
/// ```
pub fn heat_map(problem: &Problem, field: &Field, title: &str) -> Result<Vec<u8>> {
    let grid = problem.grid();
    if field.shape() != grid.shape() {
        let [theirs, ours] = [field.shape(), grid.shape()].map(show_shape);
        return Err(Error::invalid(format!("the field is {theirs}, but the map is {ours}")));
    }
    let layout = Layout::new(grid.shape(), STILL_ROOM);
    let blocks = layout.survey(grid, f64::INFINITY, |least, cell| *least = least.min(field[cell]));
    let scale = open_range(grid, field).map(|range| Scale { range, ramp: theme::heat });

    let mut legend = Legend::default();
    // Exits and fires hide the cells under them.
    let count = |value| blocks.iter().filter(|it| it.open > 0 && it.figures == value).count();
    let shows = |value| {
        let hidden = problem.exits().chain(problem.fires()).filter(|&at| field[at] == value);
        count(value) > hidden.count()
    };
    legend.add(problem.exits().len() > 0, Key::Mark(Mark::Exit), "exit");
    legend.add(problem.fires().len() > 0, Key::Mark(Mark::Fire), "fire starts");
    legend.add(blocks.iter().any(|block| block.open == 0), Key::Swatch(CHART.wall), "wall");
    legend.add(shows(0.0), Key::Swatch(ZERO), "exactly 0");
    legend.add(shows(f64::INFINITY), Key::Swatch(CHART.open), "never");
    legend.scale = scale.map(|scale| (scale, "time".into()));

    let title: String = title.chars().take(LONGEST_TITLE).collect();
    let mut canvas = legend.sheet(&layout, &CHART, Font::TITLE.width(&title));
    canvas.write(HEADING, Font::TITLE, CHART.ink, &title);
    for (corner, block) in layout.block_corners().zip(&blocks) {
        let colour = match block.figures {
            0.0 => Some(ZERO),
            value => scale.and_then(|scale| scale.colour(value)),
        };
        layout.paint(&mut canvas, &CHART, (corner, block), colour.unwrap_or(CHART.open));
    }
    Mark::Fire.scatter(&mut canvas, &CHART, &layout, problem.fires());
    Mark::Exit.scatter(&mut canvas, &CHART, &layout, problem.exits());
    canvas.png()
}
