//! Joins the files of `page/` into one document that needs nothing else.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, json};

use crate::battle_info::BattleInfo;
use crate::server::random_token;

macro_rules! modules {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../page/", $name, ".js")))),*]
    };
}

const MODULES: &[(&str, &str)] = &modules!(
    "address" "colors" "controls" "dom" "effects" "field" "input" "inspector" "keys" "main"
    "painting" "player" "results" "roster" "round" "source" "tank" "timeline"
);
const TEMPLATE: &str = include_str!("../page/index.html");
const HEAD_MARK: &str = "<!-- head -->";
const STYLE: &str = include_str!("../page/style.css");
const ICON: &str = include_str!("../page/icon.svg");

/// What every such document starts with, up to and including its title.
pub fn start() -> &'static str {
    TEMPLATE.split_once(HEAD_MARK).expect("the template has the mark").0
}

/// The whole document. `rounds` are deflated JSON, from the first round on. Without them, the page
/// asks its server.
pub fn render(info: &BattleInfo, rounds: &[Vec<u8>]) -> String {
    let nonce = random_token();
    let imports: Map<_, _> = MODULES
        .iter()
        .map(|(name, source)| (format!("#{name}"), data_url("text/javascript", source).into()))
        .collect();
    let head = format!(
        r##"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-{nonce}'; style-src 'nonce-{nonce}'; img-src data:; connect-src 'self'; base-uri 'none'" />
    <link rel="icon" href="{icon}" />
    <style nonce="{nonce}">{STYLE}</style>
    <script nonce="{nonce}" type="importmap">{imports}</script>
    <script nonce="{nonce}" type="module">import "#main";</script>"##,
        icon = data_url("image/svg+xml", ICON),
        imports = json!({ "imports": imports }),
    );
    // With no `<` in it, a robot's name cannot end the element.
    let battle = json!(info).to_string().replace('<', r"\u003c");
    let mut data = format!(r#"<script id="battle" type="application/json">{battle}</script>"#);
    for (number, round) in (1..).zip(rounds) {
        let round = BASE64_STANDARD.encode(round);
        data +=
            &format!("\n    <script id=\"round-{number}\" type=\"text/plain\">{round}</script>");
    }
    TEMPLATE.replacen(HEAD_MARK, &head, 1).replacen("<!-- data -->", &data, 1)
}

fn data_url(media_type: &str, text: &str) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(text))
}
