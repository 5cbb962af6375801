use provgen_model::{Body, Http, ReplyForm, Scheme};

use crate::{document, fields, read};

#[test]
fn a_request_holds_path_body_query_and_required_headers() {
    let api = read(&document(
        "'/shops/{shop}/pets/{name}': {
          parameters: [{in: path, name: name, schema: {type: string}}],
          patch: {operationId: pets.edit_one, deprecated: true,
            parameters: [{in: header, name: X-Key, required: true, schema: {type: string}},
              {in: header, name: X-Trace, schema: {type: string}},
              {in: query, name: dry, schema: {type: boolean}}, {in: query, name: age, schema: {type: string}}],
            requestBody: {content: {application/merge-patch+json: {schema: @Pet}}},
            responses: {404: {}, 202: {headers: {location: {}}}, 200: {content: {application/json: {schema: @Pet}}}}}}",
        "Pet: {properties: {name: {type: string}, age: {type: string}}}",
    ));
    let method = &api.services["/shops/{shop}/pets/{name}"].methods[0];
    assert_eq!(
        (&*method.name, &*method.reply, method.mutating, method.deprecated),
        ("PetsEditOne", "Pet", true, true)
    );
    assert_eq!(
        fields(&api, "PetsEditOneRequest"),
        ["shop!: Text", "name!: Text", "new_name: Text", "age: Text", "dry: Bool", "X-Key!: Text"]
    );
    let http = Http {
        transcoding: None,
        verb: "PATCH".into(),
        path: "/shops/{shop}/pets/{name}".into(),
        query: vec!["dry".into()],
        headers: vec!["X-Key".into()],
        body: Body::Members(vec![("new_name".into(), "name".into()), ("age".into(), "age".into())]),
        merge_patch: true,
        kind: None,
        reply: ReplyForm::Whole,
        status: 202,
        has_location: true,
    };
    assert_eq!(method.http, Some(http));
    let notes = [
        "api.yaml#/paths/~1shops~1{shop}~1pets~1{name}/patch: the query parameter `age` is left out, as its name is taken",
        "api.yaml#/paths: the optional header `X-Trace` is left out",
    ];
    assert_eq!(api.about.notes, notes);
}

#[test]
fn bare_values_are_wrapped_and_names_made_unique() {
    let api = read(&document(
        "/a: {get: {operationId: 2go, responses: {200: {content: {application/json: {schema: {type: string}}}}}},
          put: {operationId: x, requestBody: {content: {'*/*': {schema: {type: array, items: {type: string}}}}}},
          post: {operationId: x}}",
        "",
    ));
    let methods = &api.services["/a"].methods;
    assert_eq!(methods.iter().map(|method| &method.name).collect::<Vec<_>>(), ["Get2go", "X", "X2"]);
    assert_eq!(fields(&api, &methods[0].reply), ["value: Text"]);
    assert_eq!(methods[0].http.as_ref().unwrap().reply, ReplyForm::Field("value".into()));
    assert_eq!(fields(&api, "XRequest"), ["body: List of Text"]);
    assert_eq!(methods[1].http.as_ref().unwrap().body, Body::Field("body".into()));
}

#[test]
fn what_is_not_json_has_a_note() {
    let api = read(&document(
        "/a: {post: {requestBody: {content: {text/xml: {}}}}, put: {parameters: [{in: cookie, name: c, required: true}]},
          get: {responses: {200: {content: {text/plain: {}}}}}}",
        "",
    ));
    assert_eq!(api.services["/a"].methods.iter().map(|method| &method.reply).collect::<Vec<_>>(), ["Empty"]);
    let notes = [
        "api.yaml#/paths/~1a/post: the operation is left out, as its body is not JSON",
        "api.yaml#/paths/~1a/put: the operation is left out, as it needs a cookie",
        "api.yaml#/paths/~1a/get: the reply is left out, as it is not JSON",
    ];
    assert_eq!(api.about.notes, notes);
}

#[test]
fn the_address_and_schemes_are_read() {
    let api = read(
        "openapi: 3.0.3
info: {title: Shop}
servers: [{url: 'https://{region}.example.com/v1/', variables: {region: {default: eu}}}]
security: [{key: []}]
paths: {/a: {get: {}}}
components:
  securitySchemes:
    basic: {type: http, scheme: Basic}
    machine: {type: oauth2, flows: {clientCredentials: {tokenUrl: /token}}}
    person: {type: oauth2, flows: {implicit: {}}}
    open: {type: openIdConnect}
    key: {type: apiKey, in: header, name: X-Key}",
    );
    assert_eq!((&*api.about.title, api.about.address.as_deref()), ("Shop", Some("https://eu.example.com")));
    assert_eq!(api.services["/a"].methods[0].http.as_ref().unwrap().path, "/v1/a");
    let key = Scheme::Header { name: "X-Key".into(), description: String::new() };
    let machine = Scheme::ClientCredentials { token_url: "/token".into() };
    assert_eq!(api.about.schemes, [key, Scheme::Basic, machine, Scheme::Bearer]);
}

#[test]
fn swagger_is_read_as_openapi() {
    let api = read(
        "swagger: 2.0
basePath: /api
securityDefinitions: {key: {type: apiKey, in: query, name: token}}
paths:
  /pets:
    post:
      parameters:
        - {in: body, name: pet, schema: {$ref: '#/definitions/Pet'}}
        - {in: query, name: tags, type: array, items: {type: string}, collectionFormat: multi, required: true}
      responses: {201: {$ref: '#/responses/Pets'}}
    put: {parameters: [{in: formData, name: photo, type: file}]}
responses: {Pets: {schema: {type: array, items: {$ref: '#/definitions/Pet'}}}}
definitions: {Pet: {properties: {name: {type: string, x-nullable: true}}}}",
    );
    assert_eq!(fields(&api, "PostPetsRequest"), ["name: Text", "tags!: List of Text"]);
    assert_eq!(fields(&api, "PostPetsResponse"), ["items: List of Message(Pet)"]);
    assert!(api.messages["Pet"].fields[0].nullable);
    assert_eq!(api.services["/pets"].methods[0].http.as_ref().unwrap().path, "/api/pets");
    assert_eq!((api.about.address, api.about.schemes), (None, vec![Scheme::Query { name: "token".into() }]));
    assert_eq!(
        api.about.notes,
        ["api.yaml#/paths/~1pets/put: the operation is left out, as its body is not JSON"]
    );
}
