# The words of types/facts.yaml that the rules were written for.
#
# A database may add more. Each table that tells the words of a vocabulary apart gives a new one its
# safe answer, with a warning, until the database extends that table with a rule for the word.
# Extending a table here instead says that the general rules suit the word in every table.
tables:
  has_new_effect:
    doc: Its `effect` is none of the catalogue's own.
    type: bool
    private: true
    rules:
      - then: >-
          has(facts.effect) and facts.effect not in [
            'none', 'terminate', 'demote', 'demote_samples', 'exit', 'barrier', 'emit_vertex',
            'end_primitive', 'launch', 'call', 'opaque']

  reads_new_space:
    doc: The space that it reads is none of the catalogue's own.
    type: bool
    private: true
    rules:
      - then: has(facts.reads) and not 'deref' <= facts.reads <= 'object'

  writes_new_space:
    doc: The space that it writes is none of the catalogue's own.
    type: bool
    private: true
    rules:
      - then: has(facts.writes) and not 'deref' <= facts.writes <= 'object'

  has_new_layout:
    doc: Its `layout` is none of the catalogue's own.
    type: bool
    private: true
    rules:
      - then: has(facts.layout) and facts.layout not in ['bytes', 'slots', 'typed']

  has_new_query:
    doc: What it `queries` is none of the catalogue's own words.
    type: bool
    private: true
    rules:
      - then: >-
          has(facts.queries) and
          facts.queries not in ['extent', 'length', 'format', 'descriptor', 'address']

  has_new_image_form:
    doc: Its `image_form` is none of the catalogue's own.
    type: bool
    private: true
    rules:
      - then: >-
          has(facts.image_form) and facts.image_form not in ['deref', 'index', 'bindless', 'heap']

  has_new_lanes:
    doc: Its `lanes` is none of the catalogue's own words.
    type: bool
    private: true
    rules:
      - then: >-
          has(facts.lanes) and
          facts.lanes not in ['derivative', 'fine_derivative', 'permute', 'active', 'helper']
