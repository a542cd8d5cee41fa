//! Draws the start of a round: the path on the field, and below it the speed in each turn.

use crate::trial::Round;

const TURNS: usize = 400;

pub fn svg(name: &str, round: &Round) -> String {
    let path = &round.path[..round.path.len().min(TURNS)];
    let track: Vec<_> =
        path.iter().map(|(at, _)| format!("{:.0},{:.0}", at.x, 600.0 - at.y)).collect();
    let speed_at = |(turn, (_, speed)): (usize, &(_, f64))| {
        format!("{},{:.0}", 2 * turn, 740.0 - 10.0 * speed)
    };
    let speeds: Vec<_> = path.iter().enumerate().map(speed_at).collect();
    let (track, speeds) = (track.join(" "), speeds.join(" "));
    let (start_x, start_y) = (path[0].0.x, 600.0 - path[0].0.y);
    let (gun_x, gun_y) = (round.shooter.x - 18.0, 600.0 - round.shooter.y - 18.0);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 820 760" width="410" height="380">
<title>The path and speed of {name}</title>
<rect x="-10" y="-10" width="820" height="760" fill="#fff"/>
<rect width="800" height="600" fill="#f6f6f2" stroke="#555" stroke-width="2"/>
<rect x="{gun_x:.0}" y="{gun_y:.0}" width="36" height="36" fill="#c2410c"/>
<circle cx="{start_x:.0}" cy="{start_y:.0}" r="9" fill="#1d4ed8"/>
<g fill="none" stroke="#1d4ed8" stroke-width="3" stroke-linejoin="round">
<polyline points="{track}"/>
<polyline points="{speeds}"/>
</g>
<text y="640" font-family="sans-serif" font-size="24" fill="#333">{name}: speed, 0 to 8, over {TURNS} turns</text>
</svg>
"##
    )
}
