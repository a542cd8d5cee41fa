//! Means and their intervals. The unit of sampling is the battle.

use std::fmt;

use distrs::StudentsT;

/// A mean over battles, with its interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// Of the mean.
    pub(crate) variance: f64,
    /// Degrees of freedom. With none, the variance is unknown.
    pub(crate) freedom: f64,
}

impl Estimate {
    pub fn of(samples: &[f64]) -> Estimate {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
        Estimate { mean, variance: squares / (count - 1.0).max(1.0) / count, freedom: count - 1.0 }
    }

    /// The plain mean of independent estimates, with Welch and Satterthwaite's degrees of freedom.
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
        }
    }

    /// Half the width of the 95% interval. One battle gives none.
    pub fn ci95(&self) -> Option<f64> {
        self.half_width(0.05)
    }

    /// Half the width of the interval that misses the truth with this probability.
    pub fn half_width(&self, miss: f64) -> Option<f64> {
        // The quantile's method is for whole degrees of freedom.
        let freedom = self.freedom.round();
        (freedom >= 1.0).then(|| StudentsT::ppf(1.0 - miss / 2.0, freedom) * self.variance.sqrt())
    }
}

/// The mean and its 95% interval, as in `61.30 ± 0.80`.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.2}", self.mean)?;
        self.ci95().map_or(Ok(()), |half| write!(f, " ± {half:.2}"))
    }
}
