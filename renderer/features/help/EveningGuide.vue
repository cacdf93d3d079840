<script setup lang="ts">
defineProps<{ onPaper?: boolean }>()
</script>

<template>
  <article class="guide" :class="{ paper: onPaper }">
    <h1 v-if="onPaper">Close Call: guide to an evening</h1>
    <p class="lead">
      The evening is run from <b>Tonight</b>. When in doubt, press the <b>yellow button</b>. A key
      that is written on a button presses it. Every score is saved as you go.
    </p>
    <div class="parts">
      <section>
        <h3>Just one table</h3>
        <p>
          Type each player’s name and <kbd>Enter</kbd>, choose a game, and press
          <b>Start the match</b>. There is nothing else to set up.
        </p>
      </section>
      <section>
        <h3>1. Before people come</h3>
        <ul>
          <li>Plug in the projector. Under <b>Screens</b>, choose what each screen shows.</li>
          <li>
            For guests’ phones and tablets, press <b>Turn phones on</b> or <b>Open the evening</b>.
          </li>
          <li>To line up games and breaks, press <b>Plan the evening</b>.</li>
        </ul>
      </section>
      <section>
        <h3>2. As they arrive</h3>
        <ul>
          <li>Press <b>Check people in</b>, and type or pick each name.</li>
          <li><b>Open a table</b> seats one group, for one of our games or any from the shelf.</li>
          <li><b>Seat everyone</b> shares out whoever is free among the free tables.</li>
          <li>Press a person’s name to move them, or when they go home.</li>
        </ul>
      </section>
      <section>
        <h3>3. While they play</h3>
        <ul>
          <li>
            <b>Referee</b>, or the table’s number, opens a game. <kbd>Esc</kbd> comes back, and play
            goes on.
          </li>
          <li>In our games, <kbd>Space</kbd> is the next step and <kbd>?</kbd> shows the rules.</li>
          <li>
            <b>Scores</b> on a table opens its score sheet. For a quiz, press <b>Score sheet</b>.
          </li>
          <li>Press a table’s name to move its players, change the game or free it.</li>
        </ul>
      </section>
      <section>
        <h3>4. When something needs you</h3>
        <p>
          A phone to let in, a result to confirm or a finished game appears at the top of Tonight,
          the most urgent first. <kbd>Enter</kbd> deals with it, and <b>Later</b> sends it to the
          back. Anywhere else a bell counts them: press <kbd>Q</kbd>.
        </p>
      </section>
      <section>
        <h3>5. At the end</h3>
        <p>
          Press <b>End the evening</b>. It tells you of any missing result, and the screens show the
          podium. Then just quit.
        </p>
      </section>
      <section>
        <h3>If something goes wrong</h3>
        <ul>
          <li>A wrong ruling: <kbd>Z</kbd> undoes it.</li>
          <li>A wrong score: under League, History, press <b>Correct</b>.</li>
          <li>
            A game has to stop: in its <b>Menu</b>, press <b>Set this match aside</b>. Resume it
            from Tonight.
          </li>
          <li>The app has closed: open it again. Every table comes back.</li>
          <li>A phone cannot join: it must be on this computer’s Wi-Fi.</li>
        </ul>
      </section>
      <section>
        <h3>The other pages</h3>
        <ul>
          <li><b>League</b>: standings, past results, import and export.</li>
          <li><b>Tournaments</b>: knockouts and rounds. Each game in one is a heat.</li>
          <li><b>Library</b>: how to play our games, and your own decks.</li>
          <li><b>People</b>: everybody who has played here.</li>
          <li><b>Settings</b>: tables, devices, backups and private events.</li>
        </ul>
      </section>
    </div>
  </article>
</template>

<style>
@page guide {
  margin: 15mm;
}
</style>

<style scoped>
.guide {
  font-size: 0.9rem;
}

.lead {
  margin-bottom: 0.8em;
}

.parts {
  columns: 18em;
  column-gap: 1.8em;
}

section {
  padding-bottom: 0.8em;
  break-inside: avoid;
}

h3 {
  margin-bottom: 0.2em;
  color: var(--accent);
  font-size: 1.1em;
}

ul {
  padding-left: 1.1em;
  list-style: disc;
}

kbd {
  padding-inline: 0.3em;
  border: 1px solid;
  border-radius: 0.3em;
  font: inherit;
  font-size: 0.85em;
  font-weight: 600;
}

.paper {
  --accent: var(--ink);

  page: guide;
  color: var(--ink);
  font-size: 11.5pt;
  line-height: 1.35;
}

h1 {
  margin-bottom: 3mm;
  border-bottom: 0.5mm solid;
  font-size: 20pt;
}
</style>
