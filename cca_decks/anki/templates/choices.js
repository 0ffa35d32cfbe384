// A question's options on either side: their order, picking them, and marking the picks.
// An option's number is its place in the note's field, wherever it is shown.
function choicesOf(card) {
  const list = card.querySelector(".options");
  if (!list) return null;
  const options = Array.from(list.children);
  const numbers = Array.from(options.keys());
  const letterOf = (option) => option.querySelector(".letter").textContent;
  const letters = options.map(letterOf);
  const wanted = Number(list.dataset.pick);

  function newOrder() {
    return list.dataset.order === "written" ? numbers : shuffled(numbers);
  }

  function arrange(order) {
    order.forEach((n, place) => {
      options[n].querySelector(".letter").textContent = letters[place];
      list.appendChild(options[n]);
    });
  }

  // Taps change `state.picks`. One pick too many pushes out the oldest.
  function offer(state, onPick) {
    const showPicks = () =>
      options.forEach((option, n) => option.setAttribute("aria-pressed", state.picks.includes(n)));
    options.forEach((option, n) => {
      option.addEventListener("click", (event) => {
        event.preventDefault();
        if (state.picks.includes(n)) state.picks = state.picks.filter((pick) => pick !== n);
        else state.picks = state.picks.concat(n).slice(-wanted);
        showPicks();
        onPick();
        // Otherwise the Space that flips the card would press the option again.
        if (event.detail) option.blur();
      });
    });
    showPicks();
  }

  function mark(picks) {
    const keys = Array.from(list.querySelectorAll(".key"));
    card.querySelector(".keys").textContent = "Answer: " + keys.map(letterOf).join(" and ");
    if (!picks.length) return;

    const picked = picks.map((n) => options[n]);
    for (const option of picked) {
      option.classList.add("picked");
      option.querySelector(".mark").textContent =
        keys.includes(option) ? "Correct answer \u00b7 your pick" : "Your pick \u00b7 incorrect";
    }
    const hits = picked.filter((option) => keys.includes(option)).length;
    const miss = hits ? "Incorrect: " + hits + " of " + wanted : "Incorrect";
    card.querySelector(".verdict").classList.add(hits === wanted ? "right" : "wrong");
    card.querySelector(".result").textContent = hits === wanted ? "Correct" : miss;
  }

  return { numbers, newOrder, arrange, offer, mark };
}

function shuffled(items) {
  const mixed = Array.from(items);
  for (let last = mixed.length - 1; last > 0; last--) {
    const drawn = Math.floor(Math.random() * (last + 1));
    [mixed[last], mixed[drawn]] = [mixed[drawn], mixed[last]];
  }
  return mixed;
}
