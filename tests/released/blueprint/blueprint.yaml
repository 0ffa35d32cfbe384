id: wine
name: Wine Basics
domains:
  - {id: 1, title: Grapes, weight: 60, tasks: [{id: 1.1, title: Red grapes}]}
  - {id: 2, title: Service, weight: 40}
sections:
  - {id: history, title: History, extra: true}
scenarios:
  - {id: restaurant, title: At the restaurant}
