"""An empty FastAPI route, under the uvicorn settings of fhir_sandbox/server/hosting.py. It takes a port."""

import sys

import uvicorn
from fastapi import FastAPI

app = FastAPI()


@app.get("/health")
async def health() -> None:
    return None


if __name__ == "__main__":
    # Like ours, it leaves uvicorn to choose uvloop and httptools.
    uvicorn.run(
        app,
        host="127.0.0.1",
        port=int(sys.argv[1]),
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="none",
        backlog=2048,
        timeout_keep_alive=120,
    )
