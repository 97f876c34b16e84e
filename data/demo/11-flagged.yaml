title: JSON, flagged
text: This model never gets it right.
schema: guest:string,nights:integer
message: "Extract the booking: Cy may stay a while."
replies:
  - '{"guest": "Cy", "nights": "some"}'
  - '{"guest": "Cy", "nights": null}'
  - '{"guest": "Cy", "nights": 2.5}'
  - '{"guest": "Cy"}'
lesson: After three repairs it gives up and says so. A value is valid or flagged, never guessed.
