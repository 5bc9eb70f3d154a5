"""A club on a live server."""

from tests.server.live import Program


class LiveClub:
    """`owner` founds it. `ask` and `do` take a path under the club's address."""

    def __init__(self, server, name="Fridays", owner="Olive", view=None):
        """With the `view` of a club that exists, `owner` is a `Program`."""
        self.server, self.owner = server, owner if view else Program(server, owner)
        view = view or self.owner.http.post("/clubs", json={"name": name}).json()
        self.id, self.link = view["id"], view["url"].rpartition("/")[2]

    def join(self, name):
        person = Program(self.server, name)
        person.http.post(f"/club-links/{self.link}", json={"name": name}).raise_for_status()
        return person

    def ask(self, person, method, path="", **body):
        """The response, whatever it is."""
        address = f"/clubs/{self.id}/{path}".removesuffix("/")
        return person.http.request(method, address, json=None if method == "GET" else body)

    def do(self, person, method, path="", **body):
        """The reply to a request that must succeed."""
        response = self.ask(person, method, path, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def id_of(self, person):
        return self.do(person, "GET")["me"]["id"]
