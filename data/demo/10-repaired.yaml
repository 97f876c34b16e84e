title: JSON, repaired
text: This reply is well formed, and breaks the schema. chaperone does not guess what was meant.
schema: guest:string,nights:integer
message: "Extract the booking: Bo stays a week."
replies:
  - '{"guest": "Bo", "nights": "a week"}'
  - '{"guest": "Bo", "nights": 7}'
lesson: The error went back to the model, and its second try fits.
