# Where an MCP server starts, and its settings. tests/turns/mcp_http.c has the remote ones.
starts-outside-the-workspace:
  settings: {mcp: {sea: {command: "{root}/tests/support/mcp-server.sh", wait_seconds: 60}}}
  after: {../folder: "/\n"}
starts-in-its-cwd:
  settings: {mcp: {sea: {command: "{root}/tests/support/mcp-server.sh", cwd: /usr, wait_seconds: 60}}}
  after: {../folder: "/usr\n"}
no-program-of-the-workspace-runs-unasked:
  files: {server: {text: "#!/bin/sh\ntouch \"$HOME/ran\"\n", executable: true}}
  settings: {mcp: {sea: {command: ./server}}}
  says: relative path
  after: {../ran: null}
remote-with-no-token:
  settings: {mcp: {sea: {url: "{url}/mcp", api_key_env: SEA_TOKEN}}}
  says: SEA_TOKEN must hold its token
remote-that-wants-a-login:
  pages: {/mcp: {status: 401, raw: "{}"}}
  settings: {mcp: {sea: {url: "{url}/mcp", wait_seconds: 60}}}
  says: status 401; name its token
  out: Done.
remote-that-is-a-page:
  pages: {/mcp: <html></html>}
  settings: {mcp: {sea: {url: "{url}/mcp", wait_seconds: 60}}}
  says: did not answer the request
remote-that-quotes-its-key:
  pages: {/mcp: {status: 400, raw: '{"error": {"message": "Bad key made-up-key"}}'}}
  settings: {mcp: {sea: {url: "{url}/mcp", headers: {Authorization: Bearer made-up-key}, wait_seconds: 60}}}
  says: Bad key \[hidden\]
  hides: made-up-key
