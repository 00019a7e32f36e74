"""All that speaks to clients: connections, REST, Socket.IO and the site."""
