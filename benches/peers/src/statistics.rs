//! Medians, means and ratios. A value that was not measured is `None`, as is any result that
//! depends on it.

/// Returns the `fraction` quantile of `values`, with linear interpolation.
pub fn compute_quantile(values: impl Iterator<Item = f64>, fraction: f64) -> Option<f64> {
    let mut sorted: Vec<_> = values.collect();
    sorted.sort_by(f64::total_cmp);
    let rank = sorted.len().checked_sub(1)? as f64 * fraction;
    let lower = sorted[rank.floor() as usize];
    let upper = sorted[rank.ceil() as usize];
    Some(lower + (upper - lower) * rank.fract())
}

pub fn compute_median(values: impl Iterator<Item = f64>) -> Option<f64> {
    compute_quantile(values, 0.5)
}

pub fn compute_geometric_mean(values: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    let logarithms: Vec<_> = values.map(|value| value.map(f64::ln)).collect::<Option<_>>()?;
    Some((logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
        .filter(|mean| mean.is_finite())
}

pub fn find_minimum(values: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    values.collect::<Option<Vec<_>>>()?.into_iter().reduce(f64::min)
}

pub fn compute_ratio(numerator: Option<f64>, denominator: Option<f64>) -> Option<f64> {
    Some(numerator? / denominator?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_interpolate() {
        assert_eq!(compute_median([9.0, 1.0, 2.0].into_iter()), Some(2.0));
        assert_eq!(compute_median([9.0, 1.0, 2.0, 3.0].into_iter()), Some(2.5));
        assert_eq!(compute_quantile([0.0, 4.0].into_iter(), 0.25), Some(1.0));
        assert_eq!(compute_median([].into_iter()), None);
    }

    #[test]
    fn a_missing_value_makes_the_result_missing() {
        let mean = compute_geometric_mean([Some(2.0), Some(8.0)].into_iter()).unwrap();
        assert!((mean - 4.0).abs() < 1e-12);
        assert_eq!(compute_geometric_mean([Some(2.0), None].into_iter()), None);
        assert_eq!(compute_geometric_mean([].into_iter()), None);
        assert_eq!(find_minimum([Some(2.0), None].into_iter()), None);
    }
}
