{% from "parts.xml" import printing_list with context %}
{# For each step: what pupils should be able to say, an exit question, and its answer. #}
{% set learning = {
  "make": (_("A language model writes one word at a time, picking each by chance from what could come next."),
    _("Why can the same start give two different sentences?"),
    _("Each next word is picked by chance, and one different word changes all that follows.")),
  "temperature": (_("Temperature changes how the pick is made, and not what the model knows."),
    _("What goes wrong if the commonest word always wins?"),
    _("The sentence is the same every time, and soon goes round in a circle.")),
  "workshop": (_("Training is counting, and what was commoner in the text is likelier in the writing."),
    _("A row has three marks under “cat” and one under “dog”. What is the chance of “dog”?"),
    _("One in four.")),
  "pieces": (_("A chatbot reads pieces of words, and not letters."),
    _("Why might a chatbot miscount the letters in a word?"),
    _("It sees only a number for each piece, and not the letters inside it.")),
  "context": (_("Looking further back makes more sense, but needs far more text."),
    _("Why did two boxed words make us copy the story?"),
    _("Most calls of two words came only once, so there was no choice.")),
  "made-up": (_("A sentence can sound right and still be made up."),
    _("Every pair in a sentence comes from a true book. Must the sentence be true?"),
    _("No. It can join the start of one true sentence to the end of another.")),
  "bias": (_("A model repeats the habits of its text, and leaves out whatever the text left out."),
    _("A model says “he” far more often than “she”. Where would you look for the reason?"),
    _("In the text that it was trained on.")),
  "echo": (_("A model that learns from models loses rare words."),
    _("Why can a lost word never come back?"),
    _("Each model has only the words that the one before it wrote.")),
  "fine-tuning": (_("A chatbot is a language model that has been trained further, to answer."),
    _("Did the slips teach the model facts, or manners?"),
    _("Mostly manners: how an answer sounds.")),
  "feedback": (_("Feedback teaches a model what people like, which is not always what is true."),
    _("Why might a chatbot agree with you when you are wrong?"),
    _("People often voted for answers that agreed with them.")),
  "tools": (_("A model can hand over to a tool for what it cannot know."),
    _("How can a model that was trained last year tell you today’s weather?"),
    _("It asks a tool, and the tool’s answer is added to the text.")),
  "alike": (_("Words that are used alike can stand in for each other."),
    _("How can a model use a pair that it never saw?"),
    _("It borrows from a word that is used in the same ways.")),
  "votes": (_("A model keeps what it knows as numbers called weights."),
    _("What does training change?"),
    _("The weights, a little at a time, until the answers come out right.")),
} %}
<page footer="{{ credit }}">
  <h1>{{ _("From the room to a chatbot") }}</h1>
  <p size="11" colour="grey">{{ labels(title, ngettext("%(count)s lesson", "%(count)s lessons", sessions|length), people|people) }}</p>
  <rule/>
  <p>{% trans %}The class becomes a language model, and then changes one rule at a time to see why a chatbot behaves as it does.
    Each lesson has a folder, and the pages in its <b>teacher</b> folder say how to run it. No computer is needed.{% endtrans %}</p>
  <table widths="0.4 3.4 3.6 0.9 1.1" size="10.5">
    <tr><th></th><th>{{ _("Lesson") }}</th><th>{{ _("What you play") }}</th><th>{{ _("Ages") }}</th><th>{{ _("Minutes") }}</th></tr>
    {% for session in sessions %}
    <tr height="26"><td>{{ loop.index }}</td><td><b>{{ session.title }}</b></td><td>{{ all_of(session.steps|map(attribute="label")) }}</td>
      <td>{{ _("%(age)s+", age=session.steps|map(attribute="youngest")|max) }}</td><td>{{ session.minutes }}</td></tr>
    {% endfor %}
  </table>
  <ul>
    {% if sessions|length > 1 %}
    <li>{{ _("<b>Collect the search sheets after each lesson,</b> and put them back in order. Later lessons use them again.") }}</li>
    {% endif %}
    <li>{{ _("The minutes include five to begin and five for the exit questions, which pupils can answer aloud or on scrap paper.") }}</li>
    {% if missing %}<li>{{ _("This text cannot show these, so they are left out: %(steps)s.", steps=all_of(missing)) }}</li>{% endif %}
  </ul>
</page>
<page flow="yes" footer="{{ credit }}">
  {% for session in sessions %}
  <panel>
    <h2>{{ _("Lesson %(number)s: %(title)s", number=loop.index, title=session.title) }}</h2>
    <p size="9" colour="grey">{{ _("In the folder %(folder)s", folder=session.folder) }}</p>
    <table widths="1.5 3 4" size="9.5" padding="3">
      <tr><th>{{ _("In this order") }}</th><th>{{ _("Pupils should be able to say") }}</th><th>{{ _("Exit question") }}</th></tr>
      {% for step in session.steps %}{% set can_say, question, answer = learning[step.name] %}
      <tr><td><p size="9.5"><b>{{ step.label }}</b></p><p size="9" colour="grey">{{ ngettext("%(count)s minute", "%(count)s minutes", step.minutes) }}</p></td>
        <td>{{ can_say }}</td><td><b>{{ question }}</b> {{ answer }}</td></tr>
      {% endfor %}
    </table>
  </panel>
  {% endfor %}
</page>
<page footer="{{ credit }}">
  <h2>{{ _("What to print") }}</h2>
  <p>{{ _("In black and white.") if look.mono else _("In colour.") }} {{ _("Keep each file in page order, with page 1 on top.") }}</p>
  {{ printing_list(lines()) }}
</page>
