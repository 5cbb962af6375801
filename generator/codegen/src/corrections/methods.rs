//! Corrections that add, remove or rebind a method.

use std::sync::Arc;

use provgen_core::{Collection, split_template};
use provgen_model::{Api, Body, Field, Http, Message, Method, ReplyForm, Service, Type};

use super::{Correction, full_name};
use crate::Problems;
use crate::definition::Name;
use crate::problem::SourceFile;

const VERBS: [&str; 5] = ["GET", "POST", "PUT", "PATCH", "DELETE"];

impl Correction {
    pub(super) fn mend_method(
        &self,
        name: &Name,
        file: &Arc<SourceFile>,
        api: &mut Api,
        problems: &mut Problems,
    ) {
        let at = file.of(name);
        if self.add && api.find_method(&name.value).is_some() {
            problems.warning(&at, "the spec now has this method").help("drop the correction");
        } else if self.add
            && let Err(cause) = self.add_method(&name.value, api)
        {
            problems.error(&at, cause);
            return;
        }
        let Some(mut method) = api.find_method(&name.value).cloned() else {
            let known = api.services.values().flat_map(|service| &service.methods).map(Method::full_name);
            return problems
                .error(&at, format!("the API has no method `{}`", name.value))
                .suggest(&name.value, known);
        };
        match &self.text {
            Some(field) if method.http.is_some() => carry_text(&mut method, field, api),
            None if self.add || self.remove => {}
            _ => drop(problems.error(&at, "a method takes `remove`, `add` or, over HTTP, `text`")),
        }
        if let Some(service) = api.services.get_mut(&method.service) {
            service.methods.retain(|other| !self.remove || other.name != method.name);
            service
                .methods
                .iter_mut()
                .filter(|other| other.name == method.name)
                .for_each(|other| other.clone_from(&method));
        }
    }

    /// It joins the service of the longest path that begins its own. Its request has the path's parameters.
    fn add_method(&self, name: &str, api: &mut Api) -> Result<(), String> {
        let (document, own_name) = name.rsplit_once('.').unwrap_or(("", name));
        let binding = self.http.as_ref().and_then(|http| http.value.split_once(' '));
        let (verb, path) = binding
            .filter(|(verb, path)| VERBS.contains(verb) && path.starts_with('/'))
            .ok_or("a new method needs `http`, such as `POST /servers/{server_id}/start`")?;
        let neighbour = api
            .methods_in(document)
            .next()
            .ok_or_else(|| format!("no OpenAPI document is named `{document}`"))?;
        let address = api.services[&neighbour.service].address.clone();
        if !own_name.starts_with(|first: char| first.is_ascii_uppercase())
            || !own_name.chars().all(|letter| letter.is_ascii_alphanumeric())
        {
            return Err("a method's name must be letters and digits, beginning with a capital".to_owned());
        }
        let reply =
            self.reply.as_ref().map_or(format!("{name}Response"), |reply| full_name(api, &reply.value));
        if self.reply.is_some() && !api.messages.contains_key(&reply) {
            return Err(format!("the API has no message `{reply}`"));
        }
        let owners = api
            .services
            .keys()
            .filter(|service| verb != "GET" && service.ends_with('}') && path.starts_with(*service));
        let service = owners.max_by_key(|service| service.len()).map_or(path, String::as_str).to_owned();
        let fields = split_template(path)
            .1
            .map(|(field, _)| Field { required: true, ..Field::new(field, Collection::One, Type::Text) });
        let request = format!("{name}Request");
        api.messages.insert(request.clone(), Message { fields: fields.collect(), ..Message::default() });
        api.messages.entry(reply.clone()).or_default();
        let http = Http::new(verb, path);
        let method = Method {
            name: own_name.to_owned(),
            service: service.clone(),
            description: String::new(),
            request,
            reply,
            mutating: verb != "GET",
            operation: None,
            role: None,
            deprecated: false,
            http: Some(http),
        };
        let new = || Service {
            pattern: None,
            description: String::new(),
            methods: Vec::new(),
            document: document.to_owned(),
            address,
        };
        api.services.entry(service).or_insert_with(new).methods.push(method);
        Ok(())
    }
}

/// Makes one text field of a write's body, or of a read's reply.
fn carry_text(method: &mut Method, name: &str, api: &mut Api) {
    let (Some(http), field) = (&mut method.http, Field::new(name, Collection::One, Type::Text)) else {
        return;
    };
    if method.mutating {
        let request = api.messages.entry(method.request.clone()).or_default();
        request.fields.retain(|kept| {
            http.path_fields().any(|name| name == kept.name) || http.query.contains(&kept.name)
        });
        request.fields.push(field);
        http.body = Body::Text(name.to_owned());
    } else {
        method.reply = format!("{}Text", method.request.trim_end_matches("Request"));
        api.messages.insert(method.reply.clone(), Message { fields: vec![field], ..Message::default() });
        http.reply = ReplyForm::Text(name.to_owned());
    }
}

/// Services keep their names, so that definitions need no change when the spec catches up.
pub(super) fn move_paths(
    from: &Name,
    to: &str,
    file: &Arc<SourceFile>,
    api: &mut Api,
    problems: &mut Problems,
) {
    let bindings = api
        .services
        .values_mut()
        .flat_map(|service| &mut service.methods)
        .filter_map(|method| method.http.as_mut());
    let mut moved: Vec<&mut Http> = bindings.filter(|http| http.path.starts_with(&from.value)).collect();
    moved.iter_mut().for_each(|http| http.path.replace_range(..from.value.len(), to));
    if moved.is_empty() || !to.starts_with('/') {
        problems.error(
            &file.of(from),
            "`path` must begin some of the API's paths, and `moved_to` must begin with `/`",
        );
    }
}
