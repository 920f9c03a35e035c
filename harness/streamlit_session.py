"""A Streamlit session with no browser: the page's own websocket messages."""

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect


def open_session(url, **headers):
    address = f"{url.replace('http', 'ws', 1)}/_stcore/stream"
    return connect(address, subprotocols=["streamlit"], additional_headers=headers, proxy=None, max_size=None)


def run_page(session, page="", query="", press=None):
    """Run a page, perhaps with the button of this id pressed, and return the elements that it draws."""
    request = BackMsg()
    request.rerun_script.page_name, request.rerun_script.query_string = page, query
    if press:
        request.rerun_script.widget_states.widgets.add(id=press, trigger_value=True)
    session.send(request.SerializeToString())
    elements = []
    while (message := ForwardMsg.FromString(session.recv(timeout=60))).WhichOneof(
        "type"
    ) != "script_finished":
        if message.delta.HasField("new_element"):
            elements.append(message.delta.new_element)
    assert not [element for element in elements if element.HasField("exception")]
    return elements
