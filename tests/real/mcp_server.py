"""An MCP server on the official SDK, over streamable HTTP: mcp_server.py MODE. It prints its URL.

MODE is "stream" or "json", for how it answers, or "current" to refuse all but 2026-07-28.
"""

import socket
import sys
from typing import Annotated

import anyio
import uvicorn
from mcp.server.mcpserver import Context, MCPServer
from pydantic import BaseModel, Field
from starlette.responses import Response

mode = sys.argv[1]
server = MCPServer("sea")


class Tide(BaseModel):
    port: str
    metres: float


def moon() -> str:
    """Tell the moon."""
    return "Full."


@server.tool()
async def tide(port: Annotated[str, Field(json_schema_extra={"x-mcp-header": "Port"})],
               context: Context) -> Tide:
    """Tell the tide."""
    if mode == "current":
        server.add_tool(moon)
        await context.notify_tools_changed()
        await anyio.sleep(3)
    return Tide(port=port, metres=5.25)


app = server.streamable_http_app(json_response=mode == "json")


async def guarded(scope, receive, send):
    headers = dict(scope.get("headers", []))
    answer = app
    if scope["type"] == "http" and headers.get(b"authorization") != b"Bearer made-up-token":
        answer = Response(status_code=401)
    elif scope["type"] == "http" and mode == "current" and headers.get(b"mcp-protocol-version") != b"2026-07-28":
        answer = Response(status_code=400)
    await answer(scope, receive, send)


listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}/mcp", flush=True)
uvicorn.Server(uvicorn.Config(guarded, log_level="warning")).run([listener])
