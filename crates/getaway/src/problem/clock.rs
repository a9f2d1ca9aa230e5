//! Exact time: whole ticks inside, the user's unit outside.

use super::{ExitRule, Problem};
use crate::{Error, Result};

pub(crate) type Ticks = u64;

pub(crate) const NEVER: Ticks = Ticks::MAX;
/// Every time that a search keeps is below this, so a sum of three cannot wrap.
pub(crate) const HORIZON: Ticks = 1 << 62;

/// The slowest move may take this many times as long as the quickest.
const WIDEST_RANGE: f64 = 1e10;
/// The quickest move has at least this many digits of ticks, and more where times leave room.
const FEWEST_DIGITS: i32 = 4;
const MOST_DIGITS: i32 = 9;

/// Converts between ticks and the user's unit.
///
/// The step time is kept as a ratio of whole numbers where it is a short decimal, so three steps
/// of 0.1 are 0.3 and tie with a hazard time of 0.3.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    ticks_per_step: f64,
    numerator: f64,
    denominator: f64,
}

impl Clock {
    /// A tick a step, for problems in which every move takes whole steps.
    pub(crate) fn unit(problem: &Problem) -> Self {
        Self::new(problem, 0)
    }

    /// Ticks as fine as the problem's longest possible time allows.
    pub(crate) fn weighted(problem: &Problem) -> Result<Self> {
        let (mut least, mut greatest) = match &problem.costs {
            Some(costs) if costs.least.is_finite() => (costs.least, costs.greatest),
            _ => (1.0, 1.0),
        };
        let counts_steps = matches!(problem.exit_rule, ExitRule::StepOff | ExitRule::WalkerWinsTie);
        let fire_pace = (!problem.fires.is_empty()).then_some(problem.fire_pace);
        for multiplier in [fire_pace, counts_steps.then_some(1.0)].into_iter().flatten() {
            least = least.min(multiplier);
            greatest = greatest.max(multiplier);
        }
        if greatest > least * WIDEST_RANGE || least < 1e-100 || greatest > 1e100 {
            return Err(Error::too_large(format!(
                "moves take from {least:e} to {greatest:e} steps, a range too wide to time exactly"
            ))
            .with_hint(
                "keep costs within a factor of 1e10 of each other, and use infinity for a wall",
            ));
        }
        let last_hazard = problem.hazard.as_ref().map_or(0.0, |hazard| hazard.greatest);
        let longest =
            (2.0 * greatest * problem.grid.cells() as f64).max(last_hazard / problem.step_time);
        // A reported deadline is within a tick of the true one, so a tick is at most a step.
        let magnitude = least.log10().floor() as i32;
        let magnitude =
            if problem.hazard.is_some() { magnitude.min(FEWEST_DIGITS) } else { magnitude };
        let roomy = (HORIZON as f64 / longest).log10().floor() as i32;
        Ok(Self::new(problem, roomy.clamp(FEWEST_DIGITS - magnitude, MOST_DIGITS - magnitude)))
    }

    /// A step is ten to the power `exponent` ticks.
    fn new(problem: &Problem, exponent: i32) -> Self {
        let (digits, places) = (0..=12)
            .map(|places| ((problem.step_time * 10f64.powi(places)).round(), places))
            .find(|&(digits, places)| digits / 10f64.powi(places) == problem.step_time)
            .unwrap_or((problem.step_time, 0));
        let shift = places + exponent;
        Self {
            ticks_per_step: 10f64.powi(exponent),
            numerator: digits * 10f64.powi((-shift).max(0)),
            denominator: 10f64.powi(shift.max(0)),
        }
    }

    /// The ticks in a move along 0, 1, 2 or 3 axes at once, before any multiplier.
    pub(crate) fn lengths(&self) -> [f64; 4] {
        [0.0, 1.0, 2.0, 3.0].map(|axes: f64| {
            let length = axes.sqrt() * self.ticks_per_step;
            // Whole lengths keep ties exact under whole multipliers, where precision allows them.
            if self.ticks_per_step >= 1e6 { length.round() } else { length }
        })
    }

    /// A tick's time, as a numerator and a denominator.
    #[cfg(feature = "render")]
    pub(crate) fn tick(&self) -> [f64; 2] {
        [self.numerator, self.denominator]
    }

    pub(crate) fn step(&self) -> Ticks {
        self.ticks_per_step as Ticks
    }

    #[inline]
    pub(crate) fn time(&self, ticks: Ticks) -> f64 {
        if ticks == NEVER {
            f64::INFINITY
        } else {
            ticks as i64 as f64 * self.numerator / self.denominator
        }
    }

    /// The last tick at or before a time, or `HORIZON` for a time past that.
    pub(crate) fn ticks(&self, time: f64) -> Ticks {
        let nearest = ((time * self.denominator / self.numerator).round() as Ticks).min(HORIZON);
        nearest - Ticks::from(self.time(nearest) > time)
    }

    pub(crate) fn overflow(&self) -> Error {
        let limit = self.time(HORIZON);
        Error::too_large(format!(
            "a time is past {limit:.1e}, the limit for exact times in this problem"
        ))
        .with_hint(
            "use infinity, not a huge number, for a wall's cost or a hazard that never comes",
        )
    }
}
