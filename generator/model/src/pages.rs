//! Tells how a list method pages, from the names of its fields.

use crate::{Api, Conventions, Message, Method};

const TOKENS: [&str; 4] = ["pagetoken", "cursor", "continuationtoken", "nexttoken"];
const NEXT_TOKENS: [&str; 5] = ["nextpagetoken", "nextcursor", "nexttoken", "continuationtoken", "cursor"];
const SIZES: [&str; 5] = ["pagesize", "perpage", "limit", "maxresults", "size"];
const TOTALS: [&str; 3] = ["totalcount", "total", "totalitems"];

#[derive(Clone, Debug, Default)]
pub struct Pages {
    pub style: Option<PageStyle>,
    /// The request field that asks for a page of some size.
    pub size: Option<String>,
    /// The reply field that counts the items of all pages.
    pub total: Option<String>,
}

/// Each names the request field that says where a page starts.
#[derive(Clone, Debug)]
pub enum PageStyle {
    Token { field: String, next: String },
    Number { field: String, first: i64 },
    Offset { field: String },
}

impl Pages {
    pub fn of(api: &Api, conventions: &Conventions, method: &Method) -> Self {
        let (request, reply, paging) =
            (api.message(&method.request), api.message(&method.reply), &conventions.paging);
        let token = find(request, &paging.token, &TOKENS).zip(find(reply, &paging.next_token, &NEXT_TOKENS));
        let number = || {
            let field = find(request, "page", &["pagenumber"])?;
            let first =
                request.field(&field)?.default.as_ref().and_then(|first| first.integer()).unwrap_or(1);
            Some(PageStyle::Number { field, first })
        };
        let offset = || Some(PageStyle::Offset { field: find(request, "offset", &["skip"])? });
        let counted = || number().or_else(offset).filter(|_| method.http.is_some());
        let style = token
            .map(|(field, next)| PageStyle::Token { field, next })
            .or_else(counted)
            .filter(|_| !method.mutating);
        Self { size: find(request, &paging.size, &SIZES), total: find(reply, "", &TOTALS), style }
    }

    /// Whether a field of the request or the reply is only there for paging.
    pub fn uses(&self, name: &str) -> bool {
        let in_style = match &self.style {
            Some(PageStyle::Token { field, next }) => field == name || next == name,
            Some(PageStyle::Number { field, .. } | PageStyle::Offset { field }) => field == name,
            None => return false,
        };
        in_style || self.size.as_deref() == Some(name) || self.total.as_deref() == Some(name)
    }
}

/// The field with exactly this name, or else with a usual one in any spelling.
fn find(message: &Message, exact: &str, usual: &[&str]) -> Option<String> {
    let spelled = |wanted: &&str| {
        message.fields.iter().find(|field| field.name.to_lowercase().replace(['_', '-'], "") == *wanted)
    };
    message.field(exact).or_else(|| usual.iter().find_map(spelled)).map(|field| field.name.clone())
}
