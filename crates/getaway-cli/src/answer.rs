//! What `solve` prints for one case, as text or as JSON.

use std::fmt::{Display, Write};

use getaway::{Explanation, Format, Position, Problem, Reason, Result, Route, Solver};

#[derive(clap::Args)]
pub struct AnswerArgs {
    /// Print one JSON object a line, with "format" and "time" (null when trapped)
    #[arg(long)]
    json: bool,
    /// Add a shortest safe route: directions as text, [floor, row, column] cells in JSON
    #[arg(long)]
    route: bool,
    /// Add how long the walker could still wait, or whether it is walled in or cut off
    #[arg(long)]
    explain: bool,
}

/// Where a case comes from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// Whose words the answer takes.
    pub format: Format,
    pub format_name: &'static str,
    pub file: &'a str,
    /// Whether the run has other files too.
    pub is_one_of_many: bool,
}

impl AnswerArgs {
    /// The answer's lines, without the last newline.
    pub fn answer(&self, solver: &mut Solver, problem: &Problem, origin: Origin) -> Result<String> {
        let route = if self.route { solver.route(problem)? } else { None };
        let explanation = self.explain.then(|| solver.explain(problem)).transpose()?;
        if self.json {
            let time =
                if self.route { route.as_ref().map(Route::time) } else { solver.time(problem)? };
            let (deadline, reason) =
                explanation.map_or((0.0, None), |it| (it.deadline(), it.reason()));
            return Ok(self.object(origin, time, route.as_ref(), deadline, reason));
        }
        let mut lines = vec![solver.answer(problem, origin.format)?];
        lines.extend(route.map(|route| route_in_words(problem, &route)));
        lines.extend(explanation.map(|explanation| explanation_in_words(problem, explanation)));
        Ok(lines.join("\n"))
    }

    /// What stands for a scenario's row that has an end on a wall.
    pub fn no_answer(&self, origin: Origin) -> String {
        match self.json {
            true => self.object(origin, None, None, 0.0, Some(Reason::WalledIn)),
            false => "null".into(),
        }
    }

    /// Written directly: `Display` gives whole numbers no fraction, and a route may be very long.
    fn object(
        &self,
        origin: Origin,
        time: Option<f64>,
        route: Option<&Route>,
        deadline: f64,
        reason: Option<Reason>,
    ) -> String {
        let mut object = format!("{{\"format\":\"{}\"", origin.format_name);
        let mut add = |key: &str, value: Option<&dyn Display>| {
            write!(object, ",\"{key}\":{}", value.unwrap_or(&"null")).expect("a string grows");
        };
        if origin.is_one_of_many {
            add("file", Some(&serde_json::Value::from(origin.file)));
        }
        add("time", time.as_ref().map(|time| time as _));
        if self.route {
            let cells = route.and_then(|route| serde_json::to_string(route.cells()).ok());
            add("route", cells.as_ref().map(|cells| cells as _));
        }
        if self.explain {
            add("deadline", deadline.is_finite().then_some(&deadline));
            if let Some(reason) = reason {
                add("reason", Some(&format!("\"{}\"", reason.name())));
            }
        }
        object + "}"
    }
}

fn route_in_words(problem: &Problem, route: &Route) -> String {
    let show = |[floor, row, column]: Position| match problem.grid().shape() {
        [1, ..] => format!("({row}, {column})"),
        _ => format!("({floor}, {row}, {column})"),
    };
    match *route.cells() {
        [start, .., exit] => {
            format!("Route from {} to {}: {}.", show(start), show(exit), route.directions())
        }
        _ => format!("Route: the start at {} is an exit.", show(route.cells()[0])),
    }
}

fn explanation_in_words(problem: &Problem, explanation: Explanation) -> String {
    let deadline = explanation.deadline();
    let hazard = if problem.hazard().is_some() { "the hazard" } else { "fire" };
    let too_late = format!("leaving at time {deadline} is too late");
    match explanation.reason() {
        Some(Reason::WalledIn) => {
            "The walker is walled in: there would be no route even if nothing burned.".into()
        }
        Some(_) if deadline > 0.0 => format!("The walker is cut off by {hazard}: {too_late}."),
        Some(_) => format!("The walker is cut off by {hazard}, however early it leaves."),
        None if deadline.is_infinite() => "The walker could wait for ever.".into(),
        // A deadline is rounded down, so a walker who only just escapes may leave at it.
        None if deadline <= problem.delay() => "The walker can wait no longer.".into(),
        None => format!("The walker could still wait {}: {too_late}.", wait(problem, deadline)),
    }
}

/// The time in hand, in whole steps where the problem counts in those.
fn wait(problem: &Problem, deadline: f64) -> String {
    // A difference has no more decimals than its terms. Any others are the subtraction's noise.
    let decimals = |time: f64| time.to_string().split_once('.').map_or(0, |(_, it)| it.len());
    let places = decimals(deadline).max(decimals(problem.delay()));
    let margin = deadline - problem.delay();
    let margin: f64 = format!("{margin:.places$}").parse().unwrap_or(margin);
    if problem.step_time() != 1.0 || margin.fract() != 0.0 {
        let unit = if problem.step_time() == 1.0 { " steps" } else { "" };
        return format!("just under {margin}{unit}");
    }
    match margin - 1.0 {
        0.0 => "less than a step".into(),
        1.0 => "1 step".into(),
        steps => format!("{steps} steps"),
    }
}
