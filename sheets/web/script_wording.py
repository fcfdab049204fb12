"""What the page's scripts say. They fill in the values, and so choose each plural themselves."""

from sheets.wording.messages import msg, plural, term

WORDING = {
    "noAnswer": msg("sheets did not answer: check that it is still running."),
    "ready": msg("Preview ready."),
    "needsText": msg("Add your text to see its pages."),
    "textFirst": msg("Add your text first."),
    "dealFirst": msg("Add your pack’s zip or deal.json first."),
    "classesFirst": msg("Add your spreadsheet of classes first."),
    "classFiles": msg(
        "An Excel or CSV file with the columns “Class” and “Pupils”, and if you wish “Language” "
        "and “Text”. Add your own texts here too, or each class gets a story of ours."
    ),
    "faults": plural(
        "There is %(count)s thing to mend in your spreadsheet.",
        "There are %(count)s things to mend in your spreadsheet.",
        0,
    ),
    "working": msg("Working…"),
    "making": msg("Making it…"),
    "downloaded": msg("Downloaded %(file)s."),
    "ourTable": msg("A table of ours"),
    "noText": msg("No text"),
    "dealFile": msg(
        "The zip from “Download every file”, or the deal.json inside it. "
        "If you have only the PDF, print that page of it again."
    ),
    "tableFiles": msg("A CSV or Excel table."),
    "textFiles": msg(
        "Word, PowerPoint, PDF, web page, e-book or plain text. Several make a mystery set."
    ),
    "show": msg("Show it"),
    "hide": msg("Hide it"),
    "secretName": msg("Mystery text %(number)s"),
    "remove": msg("Remove"),
    "removeFile": msg("Remove %(file)s"),
    "notKept": msg("This tab cannot keep your text through a reload, so keep your own copy."),
    "unreadable": msg("That cannot be read: choose a file that you can open."),
    "keep": term("a line of a text", "Keep"),
    "drop": term("a line of a text", "Drop"),
    "startHere": msg("Start here"),
    "endHere": msg("End here"),
    "onLine": msg("%(action)s: line %(number)s"),
    "more": plural("Show %(count)s more line", "Show %(count)s more lines", 0),
    "textHidden": msg("A mystery's text is hidden until you choose “Show it”."),
    "choicesLost": msg("The lines have moved, so your choices of line were undone."),
    "cancelled": msg("Stopped. Change anything to try again."),
    "noMemory": msg(
        "This device ran out of memory: try a shorter text or fewer people. Your text is kept."
    ),
    "notLoaded": msg(
        "Part of sheets could not be downloaded: check the connection, "
        "then try again. Your text is kept."
    ),
    "failed": msg("sheets itself failed: try again, or try another text. Your text is kept."),
    "loading": msg("Getting ready: %(percent)s%%"),
    "pageOf": msg("%(file)s, page %(number)s of %(total)s"),
    "forScreen": msg("A sheet for a screen reader is not printed: download its file."),
    "view": term("a file", "View"),
    "save": term("a file", "Download"),
    "onFile": msg("%(action)s %(file)s"),
    "linkCopied": msg(
        "The link is ready to paste. It holds the settings, and none of your own text."
    ),
    "offlineReady": msg("Every script and kind of file now works without the internet."),
    "replaced": msg("This took the place of the file with the same name, and has its settings."),
}
