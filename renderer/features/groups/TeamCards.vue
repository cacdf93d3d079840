<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { everybodyIn, moved, swapped, type Lineup, type Rules } from '@shared/seating/lineup'
import { rostersOf } from '@shared/seating/rosters'
import { teamNames } from '@shared/seating/team-names'
import ButtonName from '@renderer/ui/ButtonName.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { isolated } from '@renderer/ui/wording'

const props = defineProps<{ game: Rules }>()
const lineup = defineModel<Lineup>({ required: true })
/** One for each team. A blank one is the team's colour. */
const typed = defineModel<string[]>('names', { required: true })
const everybody = computed(() => everybodyIn(lineup.value))
const chosen = ref<string | null>(null)

const rosters = computed(() =>
  rostersOf(props.game, lineup.value, teamNames(props.game, lineup.value)),
)
/** The team that the chosen person could leave. A lead, or the last of a team, can only swap. */
const leaving = computed(() =>
  lineup.value.teams.findIndex((team) => team.length > 1 && team.includes(chosen.value ?? '')),
)
const advice = computed(() => {
  if (chosen.value === null) return 'Press a name to move somebody, or type over a team’s name.'
  const swap = `Press another name to swap with ${isolated(chosen.value)}`
  return leaving.value < 0 ? `${swap}.` : `${swap}, or move them to a team.`
})

function choose(person: string): void {
  if (chosen.value === null) chosen.value = person
  else lineup.value = swapped(lineup.value, chosen.value, person)
}

function moveTo(team: number): void {
  if (chosen.value !== null) lineup.value = moved(lineup.value, chosen.value, team)
}

watch(lineup, () => (chosen.value = null))
</script>

<template>
  <div class="stack">
    <div class="teams">
      <section v-for="{ title, team, lead, members } in rosters" :key="title" :aria-label="title">
        <header class="row">
          <h3 v-if="team === null" class="grow">{{ title }}</h3>
          <PlayerToken v-if="team !== null" :name="typed[team] || title" />
          <input
            v-if="team !== null"
            v-model="typed[team]"
            class="grow"
            :aria-label="`Name of ${title}`"
            :placeholder="title"
            autocomplete="off"
            dir="auto"
          />
          <KeyButton
            v-if="team !== null && leaving >= 0 && leaving !== team"
            primary
            @press="moveTo(team)"
          >
            Move here
          </KeyButton>
        </header>
        <ul>
          <li v-for="person in lead === null ? members : [lead, ...members]" :key="person">
            <KeyButton
              repeats
              :aria-pressed="person === chosen"
              :title="person"
              @press="choose(person)"
            >
              <ButtonName :name="person" :among="everybody"
                ><PlayerToken :name="person"
              /></ButtonName>
              <b v-if="person === lead"> · {{ game.lead?.title }}</b>
            </KeyButton>
          </li>
        </ul>
      </section>
    </div>
    <p class="hint" aria-live="polite">{{ advice }}</p>
  </div>
</template>

<style scoped>
.teams {
  --token: 1.2em;

  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 13.5rem), 1fr));
  gap: 0.45rem;
  max-height: 52vh;
  overflow-y: auto;
}

section {
  padding: 0.3rem 0.55rem 0.55rem;
  border: 1px solid var(--line);
  border-radius: 0.6rem;
}

header {
  min-height: 2.3rem;
}

h3 {
  font-size: 1rem;
}

header input {
  width: 0;
  min-height: 1.9rem;
  padding: 0 0.3rem;
  font-weight: 700;
}

header input::placeholder {
  color: inherit;
  opacity: 1;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
}

header button.key-button {
  padding-inline: 0.4rem;
  font-size: 0.9rem;
}

li,
section button.key-button {
  max-width: 100%;
  min-height: 1.9rem;
}

b {
  color: var(--accent);
}
</style>
