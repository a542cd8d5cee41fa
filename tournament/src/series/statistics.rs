//! Means and their intervals. The unit of sampling is the battle.

use std::fmt;

use distrs::StudentsT;

/// A margin that is more than the error of a share that should be exactly 100.
const ROUNDING: f64 = 1e-9;

/// A mean over battles, with its interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The variance of the mean.
    pub(crate) variance: f64,
    /// The degrees of freedom. With none, the variance is unknown.
    pub(crate) freedom: f64,
    pub(crate) scale: Scale,
}

/// The least and the most that a score can be. By default it has no ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// The least score.
    pub least: f64,
    /// The greatest score.
    pub most: f64,
}

impl Scale {
    /// The scale from 0 to 100.
    pub const PERCENT: Scale = Scale { least: 0.0, most: 100.0 };

    /// The scale of one such score less another.
    pub fn of_differences(self) -> Scale {
        Scale { least: self.least - self.most, most: self.most - self.least }
    }
}

impl Default for Scale {
    fn default() -> Scale {
        Scale { least: f64::NEG_INFINITY, most: f64::INFINITY }
    }
}

/// A confidence interval, cut off at the ends of its scale.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// The mean that it is around.
    pub mean: f64,
    /// Its lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
    /// How far it reaches to either side. None if it is cut off.
    pub half_width: Option<f64>,
}

impl Interval {
    /// How far it reaches from the mean: half its width, or its longer side if it is cut off.
    pub fn reach(&self) -> f64 {
        self.half_width.unwrap_or((self.high - self.mean).max(self.mean - self.low))
    }
}

/// Shows its reach, as in `± 0.80`, or `+15.00 -42.10` if it is cut off.
impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.half_width {
            Some(half) => write!(f, "± {half:.2}"),
            None => write!(f, "+{:.2} -{:.2}", self.high - self.mean, self.mean - self.low),
        }
    }
}

impl Estimate {
    /// The mean of independent samples.
    pub fn of(samples: &[f64]) -> Estimate {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        let variance = squares / (count - 1.0).max(1.0) / count;
        Estimate { mean, variance, freedom: count - 1.0, scale: Scale::default() }
    }

    /// The same estimate, with intervals that keep to this scale.
    pub fn on(self, scale: Scale) -> Estimate {
        Estimate { scale, ..self }
    }

    /// The plain mean of independent estimates on one scale, with Welch and Satterthwaite's degrees
    /// of freedom.
    pub fn mean_of(parts: impl IntoIterator<Item = Estimate>) -> Estimate {
        let parts: Vec<Estimate> = parts.into_iter().collect();
        let sum = |term: fn(&Estimate) -> f64| parts.iter().map(term).sum::<f64>();
        let (count, variances) = (parts.len() as f64, sum(|part| part.variance));
        let freedom = if parts.iter().any(|part| part.freedom == 0.0) {
            0.0
        } else if variances == 0.0 {
            sum(|part| part.freedom)
        } else {
            variances.powi(2) / sum(|part| part.variance.powi(2) / part.freedom)
        };
        Estimate {
            mean: sum(|part| part.mean) / count,
            variance: variances / count.powi(2),
            freedom,
            scale: parts.first().map(|part| part.scale).unwrap_or_default(),
        }
    }

    /// The 95% interval. One battle gives none.
    pub fn interval95(&self) -> Option<Interval> {
        self.interval(0.05)
    }

    /// The [reach](Interval::reach) of the 95% interval.
    pub fn ci95(&self) -> Option<f64> {
        Some(self.interval95()?.reach())
    }

    /// The interval that misses the truth with this probability.
    pub fn interval(&self, miss: f64) -> Option<Interval> {
        self.half_width(miss).map(|half| self.spanning(half))
    }

    /// The interval that reaches this far to either side, as far as the scale allows.
    pub(crate) fn spanning(&self, half: f64) -> Interval {
        let Estimate { mean, scale, .. } = *self;
        let (low, high) = (mean - half, mean + half);
        let half_width =
            (low >= scale.least - ROUNDING && high <= scale.most + ROUNDING).then_some(half);
        Interval { mean, low: low.max(scale.least), high: high.min(scale.most), half_width }
    }

    /// Half the width of the interval that misses the truth with this probability, on no scale.
    pub(crate) fn half_width(&self, miss: f64) -> Option<f64> {
        // The quantile's method is for whole degrees of freedom.
        let freedom = self.freedom.round();
        (freedom >= 1.0).then(|| StudentsT::ppf(1.0 - miss / 2.0, freedom) * self.variance.sqrt())
    }
}

/// The mean and its 95% interval, as in `61.30 ± 0.80`.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.2}", self.mean)?;
        self.interval95().map_or(Ok(()), |interval| write!(f, " {interval}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_ends_where_its_scale_does() {
        let percent = |samples: &[f64]| Estimate::of(samples).on(Scale::PERCENT);
        let wide = percent(&[75.0, 95.0]);
        assert_eq!((wide.to_string(), wide.ci95()), ("85.00 +15.00 -85.00".to_owned(), Some(85.0)));
        assert_eq!(Estimate::mean_of([wide]), wide);
        assert_eq!(percent(&[98.0, 99.0, 100.0]).to_string(), "99.00 +1.00 -2.48");
        assert_eq!(percent(&[49.0, 50.0, 51.0]).to_string(), "50.00 ± 2.48");
        assert_eq!(percent(&[100.0, 100.0]).to_string(), "100.00 ± 0.00");
    }
}
