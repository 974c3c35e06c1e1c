### What is wrong with a field. The server’s JSON answers have these too.

empty = { $field ->
    [name] Please enter your name.
    [email] Please enter your email address.
   *[message] Please enter your message.
}
too-long = { $field ->
    [name] Your name has { $length } characters. The most is { $limit }.
    [email] Your email address has { $length } characters. The most is { $limit }.
   *[message] Your message has { $length } characters. The most is { $limit }.
}
not-an-address = That doesn’t look like an email address. It should be like name@example.com.

## Why a message was refused

refused-too-many = Too many messages have come from your connection. Try again in { $minutes } min.
refused-invalid = Some fields need another look.
refused-malformed = The request wasn’t a URL-encoded form in UTF-8.
refused-too-large = It was larger than the limit of 128 KiB. Go back, and shorten it.
refused-honeypot = A hidden field was filled in, as spam programs do. Turn off any form filler and try again.
refused-foreign-origin = It was sent from another site’s page.
refused-outbox-full = The site’s mailbox is full. Please try again later.
refused-not-stored = The server couldn’t store it. Please try again later.
refused-unreachable = The server couldn’t be reached. Check your connection.
refused-timed-out = The server took too long to answer. Trying again won’t send it twice.
refused-no-mailbox = This site’s owner hasn’t set up a mailbox yet, so it can’t take messages.
