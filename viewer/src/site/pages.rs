//! The site's markup. All text goes through the template's escaping.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tankard_tournament::league::Row;

use super::{SHARED_DATA, Site, data};

const POLICY: &str =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'";
const SCORES: [(&str, &str); 10] = [
    ("APS", "Average percentage score: the mean of its pairings"),
    ("± 95%", "How far the 95% interval of APS reaches above and below it"),
    ("Survival", "The percentage of rounds won"),
    ("PWIN", "The percentage of pairings above 50"),
    ("ANPP", "Its mean place between everyone's worst and best score against each opponent"),
    ("Vote", "The percentage of opponents against which it scores best"),
    ("Pairings", "The opponents that it has met"),
    ("Battles", "The battles that it has fought"),
    ("Incidents", "The times that it was disabled, or did something that robots may not"),
    ("Exceptions", "The exceptions that its event handlers threw"),
];

fn scores(site: &Site, row: &Row) -> impl Iterator<Item = String> {
    let aps = [format!("{:.2}", row.aps.mean), data::reach(&row.aps)];
    let percentages = [row.survival, row.pwin, row.anpp, row.vote].map(|it| format!("{it:.2}"));
    let counts = [row.pairings.len(), row.battles.len()].map(|it| it.to_string());
    let troubles = [Some(row.incidents()), site.ranking.handler_exceptions(row)]
        .map(|count| count.map(|it| it.to_string()).unwrap_or_default());
    aps.into_iter().chain(percentages).chain(counts).chain(troubles)
}

fn document(title: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="icon.svg";
                link rel="stylesheet" href="site.css";
                script defer src=(SHARED_DATA) {}
                script defer src="site.js" {}
            }
            body { main { (body) } }
        }
    };
    page.into_string()
}

/// A table that can be sorted. A heading that starts with `>` marks a column of numbers.
fn table(id: &str, headings: &[&str], rows: &Markup) -> Markup {
    html! {
        div.scroller { table id=(id) {
            thead { tr { @for heading in headings {
                @let name = heading.trim_start_matches('>');
                @let meaning = SCORES.iter().find(|it| it.0 == name && id == "ranking").map(|it| it.1);
                th.number[name != *heading] scope="col" title=[meaning] { button { (name) } }
            } } }
            tbody { (rows) }
        } }
    }
}

fn title(site: &Site) -> String {
    format!("The {} rumble", site.ranking.league.division)
}

pub(super) fn index(site: &Site) -> String {
    let (ranking, league) = (&site.ranking, &site.ranking.league);
    let rules = &league.conditions.rules;
    let numbers = SCORES.map(|(name, _)| format!(">{name}"));
    let headings =
        [">Rank", "Robot", "Author"].into_iter().chain(numbers.iter().map(String::as_str));
    let rows = html! { @for row in &ranking.rows {
        @let entrant = &league.entrants[row.entrant];
        tr {
            td.number { (row.rank) }
            td { a href=(site.page_name(row)) { (entrant.name) } }
            td.prose { (entrant.author.as_deref().unwrap_or_default()) }
            @for score in scores(site, row) { td.number { (score) } }
        }
    } };
    let unranked = html! { @for [name, fate, reason] in league.unranked() {
        tr { td { (name) } td { (fate) } td.prose { (reason) } }
    } };
    let body = html! {
        h1 { (title(site)) }
        p.dim {
            (league.ranked().len()) " robots, " (ranking.battles.len()) " battles of " (rules.rounds)
            " rounds on " (rules.width) "×" (rules.height) ", seed " (league.seed)
            ", rules version " (league.conditions.rules_version)
        }
        @if ranking.missing_pairings() > 0 {
            p.notice { "Pairings still to be played: " (ranking.missing_pairings()) }
        }
        (table("ranking", &headings.collect::<Vec<_>>(), &rows))
        @if league.unranked().next().is_some() {
            h2 { "Not ranked" }
            (table("unranked", &["Robot or file", "Status", "Why"], &unranked))
        }
    };
    document(&title(site), &body)
}

pub(super) fn robot(site: &Site, row: &Row) -> String {
    let entrant = &site.ranking.league.entrants[row.entrant];
    let pairings = ["Opponent", ">Its APS", ">Score", ">± 95%", ">Survival", ">NPP", ">Battles"];
    let troubles = html! { @for trouble in &row.troubles {
        tr {
            td { (trouble.kind.name()) } td.number { (trouble.times) } td.number { (trouble.seed) }
            td.prose { (trouble.message) }
        }
    } };
    let body = html! {
        nav { a href="index.html" { (title(site)) } }
        h1 { (entrant.name) }
        @if let Some(author) = &entrant.author { p.dim { "By " bdi #author { (author) } } }
        @if let Some(description) = &entrant.description { p #description { (description) } }
        dl {
            div { dt { "Rank" } dd { (row.rank) } }
            @for ((name, meaning), score) in SCORES.iter().zip(scores(site, row)) {
                div title=(meaning) { dt { (name) } dd { (score) } }
            }
            @if let Some(codesize) = entrant.codesize { div { dt { "Codesize" } dd { (codesize) } } }
        }
        @if !row.troubles.is_empty() {
            h2 { "What went wrong" }
            (table("troubles", &["Kind", ">Times", ">First seed", "The first time"], &troubles))
        }
        noscript { p.notice { "The plot and the tables need JavaScript." } }
        svg #plot viewBox="0 0 720 340" role="img" aria-label="Its score against each opponent, by that opponent's APS" {}
        h2 { "Pairings" }
        (table("pairings", &pairings, &html! {}))
        h2 { "Battles" }
        (table("battles", &["Against", ">Score", ">Seed", "To play it again"], &html! {}))
        script #robot type="application/json" { (PreEscaped(data::of_robot(site, row))) }
    };
    document(&entrant.name, &body)
}
