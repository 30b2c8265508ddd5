name: other
