### The feedback form.

title = Feedback
description = Report a bug or send an idea to the site’s owner.
report-a-bug = Report a bug
invitation = Found something broken, or have an idea? Tell us.
name = Name
email = Email
message = Message
leave-this-empty = Leave this empty
sending = Sending…
waiting-heading = Your message is waiting
timed-out-heading = Your message may not have been sent
refused-heading = Your message wasn’t sent
to-games = New Game!
dont-send = Don’t send
waiting-kept = Kept on this device, and waiting to be sent when Parlour is next online:
waiting-not-kept = This browser can’t store it, so it isn’t kept. Leave this page open until it has been sent:
waiting-edit = If you edit your message and submit it, it takes the waiting one’s place.
write-another = Write another
submit = Submit

## The confirmation

sent-title = Feedback received
sent-description = Confirmation of your feedback.
thank-you = Thank you!
received = Your message has been received. Its reference is:
receipt-is-coming = A receipt is on its way to you by email.
nothing-to-confirm = Nothing to confirm
how-to-get-a-reference = This page shows a reference once you send feedback.
