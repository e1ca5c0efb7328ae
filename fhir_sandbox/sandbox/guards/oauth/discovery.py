"""The documents that tell a client what this sandbox offers (conformance.html, and OpenID Connect Discovery).

They leave out whatever the sandbox's settings keep every client from using.
"""

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.sandbox.guards.oauth import assertions, ehr_launch, granting, openid
from fhir_sandbox.sandbox.guards.oauth.authority import Authority
from fhir_sandbox.tasks.settings import LAUNCH_SCOPES

_OF_ANY_SANDBOX = ["client-confidential-asymmetric", "permission-v1", "permission-v2"]
_OF_LAUNCHES = [
    "launch-ehr",
    "launch-standalone",
    "authorize-post",
    "client-public",
    "client-confidential-symmetric",
    "context-banner",
    "context-style",
    "context-ehr-patient",
    "context-ehr-encounter",
    "context-standalone-patient",
    "context-standalone-encounter",
]
_BY_SCOPE = {
    "fhirUser": "sso-openid-connect",
    "offline_access": "permission-offline",
    "online_access": "permission-online",
}
# What smart_style_url leads to (scopes-and-launch-context.html#styling).
STYLE = {
    "color_background": "#ffffff",
    "color_error": "#b3261e",
    "color_highlight": "#0b57d0",
    "color_modal_backdrop": "#00000080",
    "color_success": "#146c2e",
    "color_text": "#1f1f1f",
    "dim_border_radius": "6px",
    "dim_font_size": "16px",
    "dim_spacing_size": "16px",
    "font_family_body": "system-ui, sans-serif",
    "font_family_heading": "system-ui, sans-serif",
}


def smart_configuration(authority: Authority) -> dict[str, Json]:
    configuration = _common(authority)
    scopes = configuration["scopes_supported"]
    capabilities = list(_OF_ANY_SANDBOX)
    if "launch" in scopes:
        capabilities += _OF_LAUNCHES
    capabilities += [capability for scope, capability in _BY_SCOPE.items() if scope in scopes]
    for level in ("patient", "user"):
        if any(scope.startswith(f"{level}/") for scope in scopes):
            capabilities.append(f"permission-{level}")
    if "sso-openid-connect" not in capabilities:
        del configuration["issuer"]
    return configuration | {"capabilities": sorted(capabilities)}


def openid_configuration(authority: Authority) -> dict[str, Json]:
    return _common(authority) | {
        "subject_types_supported": ["public"],
        "id_token_signing_alg_values_supported": [openid.ALGORITHM],
        "response_modes_supported": ["query"],
        "claims_supported": openid.CLAIMS,
        "request_uri_parameter_supported": False,
    }


def _common(authority: Authority) -> dict[str, Json]:
    limits = granting.limits_of(authority.state)
    scopes = granting.widest(limits, granting.BACKEND_LEVELS)
    grant_types = ["client_credentials"] if scopes else []
    methods = ["private_key_jwt"]
    if ehr_launch.is_offered(authority.state):
        session = granting.session_scopes(limits)
        scopes = [*LAUNCH_SCOPES, *session, *granting.widest(limits, granting.LAUNCH_LEVELS), *scopes]
        grant_types.append("authorization_code")
        if "offline_access" in session or "online_access" in session:
            grant_types.append("refresh_token")
        methods += ["client_secret_basic", "client_secret_post", "none"]
    issuer = authority.issuer
    return {
        "issuer": issuer,
        "jwks_uri": f"{issuer}/jwks",
        "authorization_endpoint": f"{issuer}/authorize",
        "token_endpoint": f"{issuer}/token",
        "introspection_endpoint": f"{issuer}/introspect",
        "revocation_endpoint": f"{issuer}/revoke",
        "grant_types_supported": sorted(grant_types),
        "token_endpoint_auth_methods_supported": sorted(methods),
        "token_endpoint_auth_signing_alg_values_supported": assertions.ALGORITHMS,
        "scopes_supported": scopes,
        "response_types_supported": ["code"],
        "code_challenge_methods_supported": ["S256"],
    }
