//! The emails that greet a new user are no part of it.

use provgen_runtime::hooks::*;

use super::attr::{SEND_PASSWORD_EMAIL, SEND_WELCOME_EMAIL};
use super::msg::{create_user_request, create_user_request_member as member};

pub async fn create(job: &Job<'_>) -> Result<()> {
    let mut request = job.create_request();
    let fields = request.slot(create_user_request::MEMBER);
    fields.set(member::SEND_PASSWORD_EMAIL, SEND_PASSWORD_EMAIL.get(job.planned));
    fields.set(member::SEND_WELCOME_EMAIL, SEND_WELCOME_EMAIL.get(job.planned));
    job.create(request).await
}
