"""A SMART client of each kind, and a small hospital to launch them in."""

import secrets
import time

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from tests.support.judging import task_with
from tests.support.resources import concept, observation, resource
from tests.support.smart import CALLBACK

KEYS = {"RS384": rsa.generate_private_key(65537, 2048), "ES384": ec.generate_private_key(ec.SECP384R1())}
JWKS = {
    "keys": [
        jwt.get_algorithm_by_name(name).to_jwk(key.public_key(), True) | {"kid": name} for name, key in KEYS.items()
    ]
}
SECRET = "THE+SECRET: 100%25 caf\u00e9"
BACKEND = {"client_id": "backend", "jwks": JWKS, "scope": "system/*.rs"}
CLIENTS = [
    {"client_id": "app", "redirect_uris": [CALLBACK]},
    {"client_id": "web", "redirect_uris": [CALLBACK], "client_secret": SECRET},
    {"client_id": "keyed", "redirect_uris": [CALLBACK], "jwks": JWKS},
    BACKEND,
]
CATEGORY = "http://terminology.hl7.org/CodeSystem/observation-category"


def _encounter(id, of, status, start):
    more = f"status: {status}, class: {{code: AMB}}, period: {{start: {start}}}"
    return resource("Encounter", id, more, subject={"reference": f"Patient/{of}"})


HOSPITAL = [
    resource("Practitioner", "d1", "name: [{given: [Asha], family: Rao}]"),
    resource("Practitioner", "d2", "name: [{given: [Ben], family: '<img src=x onerror=window.hacked=1>'}]"),
    resource("RelatedPerson", "son", "patient: {reference: Patient/p1}, name: [{family: Junior}]"),
    resource("RelatedPerson", "stranger", "patient: {reference: Patient/p2}"),
    _encounter("old", "p1", "finished", "2020-01-01"),
    _encounter("last", "p1", "finished", "2024-01-01"),
    _encounter("void", "p1", "entered-in-error", "2025-01-01"),
    _encounter("theirs", "p2", "in-progress", "2023-01-01"),
    observation("lab", category=[concept(f"{CATEGORY}|laboratory")]),
    observation("pulse", category=[concept(f"{CATEGORY}|vital-signs")]),
    observation("their-lab", of="p2", category=[concept(f"{CATEGORY}|laboratory")]),
]


def hospital(server, **settings):
    return server.open(task=task_with("answer: {equals: 1}", HOSPITAL, smart=True, **settings))


def assertion(box, algorithm="RS384", key=None, header=None, client="backend", **changed):
    """The part of a form with which a client that has keys proves who it is."""
    claims = {"iss": client, "sub": client, "aud": f"{box.sandbox_url}/auth/token", "exp": int(time.time()) + 240}
    claims = {name: value for name, value in (claims | {"jti": secrets.token_hex()} | changed).items() if value}
    header = {"kid": algorithm} if header is None else header
    return {
        "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
        "client_assertion": jwt.encode(claims, KEYS.get(algorithm) if key is None else key, algorithm, header),
    }


def verified(box, id_token, client="app"):
    """The claims, checked as SMART has an app do it: from the token's issuer to that issuer's keys."""
    issuer = jwt.decode(id_token, options={"verify_signature": False})["iss"]
    configuration = box.server.http.get(f"{issuer}/.well-known/openid-configuration").json()
    keys = jwt.PyJWKSet.from_dict(box.server.http.get(configuration["jwks_uri"]).json())
    key = keys[jwt.get_unverified_header(id_token)["kid"]].key
    required = {"require": ["iss", "sub", "aud", "exp", "iat"]}
    return jwt.decode(id_token, key, ["RS256"], required, audience=client, issuer=configuration["issuer"])
