title: JSON, repaired
text: Now the reply must be JSON with a guest and a number of nights. It is sloppy, and wrong too.
schema: guest:string,nights:integer
message: "Extract the booking: Bo stays a week."
replies:
  - "Sure! {guest: 'Bo', nights: 'a week',}"
  - '{"guest": "Bo", "nights": 7}'
lesson: >-
  What has one reading is mended on the spot. "a week" is not guessed at: the error went back to
  the model. After three such repairs the value would be flagged.
