//! The Registry cuts a page off at 500 KB, so a longer one goes on in guides.

use std::collections::HashMap;
use std::sync::LazyLock;

use provgen_core::Value;
use regex::{Captures, Regex};

use super::Files;

const MAX_BYTES: usize = 500_000;
/// Leaves room for a part's heading, and for its links to grow.
const PART_BYTES: usize = 300_000;
const LAST_SECTION: &str = "\n## Import\n";

static ANCHOR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?m)^<a id="([^"]+)"></a>"#).expect("a valid pattern"));
static LINK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\]\(#([^)]+)\)").expect("a valid pattern"));

pub fn split(files: &mut Files) {
    let is_long = |path: &String, bytes: &mut Vec<u8>| path.starts_with("docs/") && bytes.len() >= MAX_BYTES;
    let long: Vec<_> = files.extract_if(.., is_long).collect();
    for (path, bytes) in long {
        files.extend(
            parts_of(&path["docs/".len()..], &String::from_utf8_lossy(&bytes))
                .map(|(path, text)| (format!("docs/{path}"), text.into_bytes())),
        );
    }
}

/// Paths are from `docs/`.
fn parts_of(path: &str, page: &str) -> impl Iterator<Item = (String, String)> {
    let (body, ending) = page
        .split_at(page.rfind(LAST_SECTION).filter(|start| page.len() - start < 10_000).unwrap_or(page.len()));
    let (pieces, stem) = (pieces_of(body), path.trim_end_matches(".md").replace('/', "-"));
    let later = (2..=pieces.len()).map(|number| format!("guides/{stem}-part-{number}.md"));
    let paths: Vec<String> = [path.to_owned()].into_iter().chain(later).collect();
    let homes: HashMap<&str, usize> = (pieces.iter().enumerate())
        .flat_map(|(part, piece)| {
            ANCHOR.captures_iter(piece).map(move |anchor| (anchor.extract::<1>().1[0], part))
        })
        .collect();
    let title = body.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or(&stem);
    let text_of = |(part, piece): (usize, &&str)| {
        let link_to =
            |other: usize| format!("{}{}", if paths[part].contains('/') { "../" } else { "" }, paths[other]);
        let relinked = LINK.replace_all(piece, |link: &Captures| {
            match homes.get(&link[1]).filter(|home| **home != part) {
                Some(home) => format!("]({}#{})", link_to(*home), &link[1]),
                None => link[0].to_owned(),
            }
        });
        let heading = format!("{title}, part {}", part + 1);
        let start = format!(
            "---\npage_title: {}\nsubcategory: \"Continued pages\"\n---\n\n# {heading}\n\nThis continues [its first page]({}).\n\n",
            Value::from(heading.as_str()),
            link_to(0)
        );
        let onward = (part + 1 < pieces.len())
            .then(|| format!("\nThis page goes on in [part {}]({}).\n", part + 2, link_to(part + 1)));
        let (start, ending) = if part == 0 { ("", ending) } else { (start.as_str(), "") };
        format!("{start}{relinked}{}{ending}", onward.unwrap_or_default())
    };
    let texts: Vec<String> = pieces.iter().enumerate().map(text_of).collect();
    paths.into_iter().zip(texts)
}

/// Cuts before a nested schema where it can, and else after a line.
fn pieces_of(mut rest: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while rest.len() > PART_BYTES {
        let head = &rest[..rest.floor_char_boundary(PART_BYTES)];
        let late_enough = |found: Option<usize>| found.filter(|at| *at > PART_BYTES / 2).map(|at| at + 1);
        let end = late_enough(head.rfind("\n<a id=")).or(late_enough(head.rfind('\n'))).unwrap_or(head.len());
        pieces.push(&rest[..end]);
        rest = &rest[end..];
    }
    pieces.push(rest);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_page_is_split_with_no_line_lost_and_no_link_broken() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut page = "---\npage_title: \"Big\"\n---\n\n# Big\n\n".to_owned();
        page.extend((0..300).map(|number| format!("- See [below](#nested--{number}).\n")));
        for number in 0..300 {
            page += &format!(
                "\n<a id=\"nested--{number}\"></a>\n- {number} {}\n",
                "é".repeat(random.usize(..6000))
            );
        }
        page += "\n## Import\n\nBy id.\n";
        let mut files = Files::from([("docs/resources/big.md".to_owned(), page.clone().into_bytes())]);
        split(&mut files);
        let text = |path: &str| str::from_utf8(&files[&format!("docs/{path}")]).unwrap();
        assert!(files.len() > 3 && files.values().all(|bytes| bytes.len() < MAX_BYTES));
        assert!(text("resources/big.md").ends_with("By id.\n"));
        for link in text("resources/big.md")
            .lines()
            .filter_map(|line| line.strip_prefix("- See [below](")?.strip_suffix(")."))
        {
            let (path, anchor) = link.split_once('#').unwrap();
            let target = text(path.strip_prefix("../").unwrap_or("resources/big.md"));
            let start = page.find(&format!("<a id=\"{anchor}\">")).unwrap();
            assert!(target.contains(page[start..].split("\n\n").next().unwrap()), "{link}");
        }
    }
}
