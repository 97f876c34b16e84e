title: JSON, cleaned up
text: Now the reply must be JSON with a guest and a number of nights. Small models get close.
schema: guest:string,nights:integer
message: "Extract the booking: Ada stays three nights."
replies:
  - "Sure! {guest: 'Ada', nights: 3,}"
lesson: What has only one reading is mended on the spot, with no second request.
