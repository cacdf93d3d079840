<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import type { Side, View } from '@shared/games/codemaster/state'
import { codemasterOf, guessersOf } from '@shared/games/codemaster/teams'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { namer, quoted } from '@renderer/ui/wording'
import TeamMark from './TeamMark.vue'
import { teamName } from './words'

/** As many as a team can give, unless turns are skipped. */
const CLUES_SHOWN = 6

const props = defineProps<{ team: Side; table: View; names: string[]; lit: boolean }>()
const nameOf = computed(() => namer(props.names))
const codemaster = computed(() => codemasterOf(props.table.teams, props.team))

const clues = computed(() =>
  props.table.clues
    .map((clue, index) => ({ ...clue, index }))
    .filter(({ team }) => team === props.team)
    .slice(-CLUES_SHOWN),
)
</script>

<template>
  <section
    class="rail"
    :class="{ lit, few: table.teams[team].length <= 3 }"
    :aria-label="teamName(team)"
  >
    <h3><TeamMark :team="team" /> {{ teamName(team) }}</h3>
    <p class="codemaster">
      <span class="label">Codemaster</span>
      <span class="player">
        <PlayerToken :name="at(names, codemaster)" />
        <b class="short">{{ nameOf(codemaster) }}</b>
      </span>
    </p>
    <p class="label heading">Guessers</p>
    <ul class="guessers">
      <li v-for="seat in guessersOf(table.teams, team)" :key="seat" class="player">
        <PlayerToken :name="at(names, seat)" />
        <span class="short">{{ nameOf(seat) }}</span>
      </li>
    </ul>
    <p class="label heading">Clues</p>
    <ol aria-label="Clues">
      <li v-for="{ word, index } in clues" :key="index" class="short" :class="{ spoken: !word }">
        {{ word ? quoted(word) : 'spoken' }}
      </li>
      <li v-if="clues.length === 0" class="short spoken none">No clues yet</li>
    </ol>
  </section>
</template>

<style scoped>
/* Under the board, where the picture is too narrow to have a team on each side. */
.rail {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-content: start;
  gap: 0.15em 0.7em;
  padding: 0.35em 0.55em;
  border-radius: 0.55em;
  background: var(--felt-raised);
  font-size: var(--text-floor);
  transition: box-shadow 200ms;
}

.lit {
  box-shadow: 0 0 0 0.18em var(--felt-accent);
}

h3 {
  font-size: 1em;
  font-weight: 800;
  white-space: nowrap;
}

.short {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.player {
  --token: 1.2em;

  display: flex;
  align-items: center;
  gap: 0.3em;
  min-width: 0;
}

.label {
  color: var(--felt-muted);
}

.heading {
  display: none;
}

.codemaster {
  display: flex;
  justify-content: end;
  gap: 0 0.35em;
}

.guessers {
  display: grid;
  grid-auto-columns: minmax(0, max-content);
  grid-auto-flow: column;
  grid-column: 1 / -1;
  gap: 0 0.7em;
}

ol {
  display: grid;
  grid-column: 1 / -1;
  grid-template: repeat(2, 1.35em) / repeat(3, minmax(0, 1fr));
  gap: 0.2em;
}

ol li {
  padding-inline: 0.3em;
  border-radius: 0.3em;
  background: var(--card);
  box-shadow: inset 0 0 0 1px rgb(14 24 32 / 35%);
  color: var(--ink);
  font-weight: 700;
  line-height: 1.35;
  animation: arrive 300ms ease-out;
}

ol .spoken {
  background: none;
  box-shadow: none;
  color: var(--felt-muted);
  font-weight: 400;
}

.none {
  grid-column: 1 / -1;
}

/* Beside the panel on a 4:3 display. */
@container (aspect-ratio < 1.1) {
  .rail:not(.few) .guessers .player > i {
    display: none;
  }

  .codemaster {
    grid-column: 1 / -1;
    justify-content: start;
  }

  ol {
    grid-template: repeat(3, 1.35em) / repeat(2, minmax(0, 1fr));
  }
}

@container (aspect-ratio >= 1.7) {
  .rail,
  .codemaster,
  .guessers,
  ol {
    display: flex;
    flex-direction: column;
    justify-content: start;
  }

  h3 {
    font-size: 1.1em;
  }

  .guessers {
    gap: 0.15em;
  }

  .few .player {
    --token: 3.4em;

    flex-direction: column;
    gap: 0.1em;
    margin-top: 0.3em;
  }

  .few .player > * {
    max-width: 100%;
  }

  .few .label,
  .few ol {
    text-align: center;
  }

  .heading {
    display: block;
  }

  .label {
    margin-top: 0.6em;
  }

  ol li {
    padding-block: 0.15em;
  }

  ol .spoken {
    padding-inline: 0;
  }
}

@keyframes arrive {
  from {
    opacity: 0;
    scale: 1.4;
  }
}
</style>
