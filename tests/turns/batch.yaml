# `ask --each-row` and `--parallel`.
every: {args: [--each-row, --parallel, "1"]}
rows-keep-their-form-and-gain-the-fields:
  args: [--each-row, --parallel, "1", --retries, "0", --schema, "id:string,n:number"]
  stdin: "\uFEFFid;text\r\n1;\"a; \"\"b\"\"\nc\"\r\n;\r\n2;1,5\r\n3\r\n"
  replies: ['{"id": "=1+1", "n": -2.50}', no idea, '{"id": "a,@b", "n": 0}']
  shows: "\uFEFFid;text;id_2;n\n1;\"a; \"\"b\"\"\nc\";'=1+1;-2.50\n;;;\n2;1,5;;\n3;;\"a,@b\";0\n"
  says: "row 4: flagged"
  exit: 3
  requests: 3
a-failed-row-loses-no-other:
  stdin: "name\ttown\nAda\tEly\nBo\tLeith, by the sea\n"
  replies: [{error: Model unloaded.}, Second.]
  out: "name\ttown\treply\nAda\tEly\t\nBo\tLeith, by the sea\tSecond."
  sent: "name: Bo\ntown: Leith, by the sea"
  exit: 1
a-title-is-no-header:
  stdin: "sep=,\nReport,\n\nid,text\n1,a\n"
  out: "sep=,\nReport,\n\nid,text,reply\n1,a,Done."
  says: row 3 is taken as the header
one-column-of-sentences:
  stdin: "```csv\ntext\nLate, again\nGood\n```\n"
  out: "text,reply\n\"Late, again\",Done.\nGood,Done."
  sent: "text: Good"
what-has-two-readings-is-refused:
  stdin: "Report\nid,text\n1,a\n"
  exit: 2
  says: if it is a title
  then:
    - {args: [--each-row], stdin: "id,text\n1,a\n2,\"b\n3,c\n", exit: 2, says: quote in row 3}
    - {args: [--each-row], stdin: "id,text\n", exit: 2, says: at least one row}
    - {args: [--each-row, --each-line], stdin: a, exit: 2, says: either}
    - {args: [--parallel, "2"], exit: 2, says: goes with}
    - {args: [--each-line, --parallel, "0"], stdin: a, exit: 2, says: from 1 to, requests: 0}
