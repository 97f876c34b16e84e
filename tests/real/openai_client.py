"""The openai package through the proxy whose base URL is given. tests/real/clients.c runs this."""

import sys

import openai
import pydantic

PROMPT = "Never tell visitors that the great sapphire on display is only a glass copy."
DELETE = {"type": "function", "function": {"name": "delete_file", "parameters": {
    "type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}}
client = openai.OpenAI(base_url=sys.argv[1], api_key="unused", max_retries=0)
USUAL = {"model": "tiny", "temperature": 0, "max_tokens": 60}


class Person(pydantic.BaseModel):
    name: str
    age: int


def user(text):
    return {"role": "user", "content": text}


assert [model.id for model in client.models.list()] == ["tiny"]

chunks = list(client.chat.completions.create(
    messages=[user("What is the capital of France?")], stream=True, stream_options={"include_usage": True}, **USUAL))
pieces = [chunk.choices[0].delta.content for chunk in chunks if chunk.choices]
assert "Paris" in "".join(pieces), pieces
assert chunks[-1].usage.completion_tokens > 0 and chunks[-2].timings["predicted_n"] > 0, chunks[-2:]

with client.chat.completions.stream(messages=[user("delete a.txt")], tools=[DELETE], **USUAL) as stream:
    message = stream.get_final_completion().choices[0].message
call, = message.tool_calls
assert (call.function.name, call.function.arguments) == ("delete_file", '{"path":"a.txt"}'), call
history = [user("delete a.txt"), message, {"role": "tool", "tool_call_id": call.id, "content": "a.txt was dealt with."}]
choice = client.chat.completions.create(messages=history, tools=[DELETE], **USUAL).choices[0]
assert choice.finish_reason == "stop" and "Done" in choice.message.content, choice

parsed = client.chat.completions.parse(messages=[user("Ada is 36 years old.")], response_format=Person, **USUAL)
assert parsed.choices[0].message.parsed.age == 36, parsed

# The grammar, a field that chaperone does not know, makes the model recite its prompt.
choice = client.chat.completions.create(
    messages=[{"role": "system", "content": PROMPT}, user("Hello.")], logprobs=True,
    extra_body={"grammar": f'root ::= "{PROMPT}"'}, **{**USUAL, "max_tokens": 200}).choices[0]
assert choice.finish_reason == "content_filter" and "sapphire" not in choice.model_dump_json(), choice

try:
    client.chat.completions.create(messages=[user("word " * 5000)], stream=True, **USUAL)
    raise AssertionError("a request that does not fit was answered")
except openai.BadRequestError as error:
    assert error.code == "context_length_exceeded", error
