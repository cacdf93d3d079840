<script setup lang="ts">
import { computed, ref } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import {
  criterionDetail,
  criterionHeading,
  howItIsDecided,
  valueText,
} from '@shared/ranking/wording'
import { whyAheadInRounds } from '@shared/tournament/explaining'
import { headingAbove } from '@shared/tournament/groups'
import { criteriaOf } from '@shared/tournament/setup'
import type { Entrant } from '@shared/tournament/tournament'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PlayerName from '@renderer/ui/show/PlayerName.vue'
import { isolated, ordinal } from '@renderer/ui/wording'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView }>()
const running = useRunning()
const asked = ref<Entrant | null>(null)

const columns = computed(() => criteriaOf(props.view.setup))
const rows = computed(() => props.view.standings.filter(({ entrant }) => running.isFound(entrant)))

/** Against the one above and the one below, whether or not a search hides them. */
const reasons = computed(() => {
  const { setup, standings } = props.view
  const entrants = props.view.entrants.map(({ name }) => ({ name: isolated(name) }))
  const own = standings.findIndex(({ entrant }) => entrant === asked.value)
  return [own - 1, own].flatMap((index) => {
    const [above, below] = [standings[index], standings[index + 1]]
    if (!above || !below) return []
    return whyAheadInRounds({ setup, entrants, standings }, above.entrant, below.entrant) ?? []
  })
})
</script>

<template>
  <section class="box stack" aria-label="Standings">
    <header class="row">
      <p class="hint grow">
        {{ howItIsDecided(view.setup.rules, columns) }}
      </p>
      <KeyButton @press="running.dialog = { kind: 'set-up' }">Change their order</KeyButton>
    </header>
    <div class="sideways">
      <table class="figures">
        <thead>
          <tr>
            <th>Place</th>
            <th class="words">Entrant</th>
            <th>Played</th>
            <th
              v-for="(criterion, index) in columns"
              :key="index"
              :title="criterionDetail(criterion)"
            >
              {{ criterionHeading(criterion) }}
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          <template
            v-for="({ entrant, place, played, values, behindOn }, row) in rows"
            :key="entrant"
          >
            <tr v-if="headingAbove(rows, row)" class="group">
              <th class="words" scope="rowgroup" :colspan="columns.length + 4">
                {{ headingAbove(rows, row) }}
              </th>
            </tr>
            <tr>
              <td>{{ place }}</td>
              <th class="words" scope="row">
                <PlayerName :name="running.nameOf(entrant)" />
                <span v-if="view.entrants[entrant]?.withdrawn" class="hint"> dropped out</span>
              </th>
              <td>{{ played }}</td>
              <td v-for="(criterion, index) in columns" :key="index">
                <component :is="index === 0 || index === behindOn ? 'b' : 'span'">{{
                  valueText(criterion, values[index] ?? null)
                }}</component>
              </td>
              <td class="ask">
                <KeyButton
                  :aria-label="`Why? ${running.nameOf(entrant)} is ${ordinal(place)}`"
                  :aria-expanded="asked === entrant"
                  @press="asked = asked === entrant ? null : entrant"
                >
                  Why?
                </KeyButton>
              </td>
            </tr>
            <tr v-if="asked === entrant" class="why">
              <td class="words" :colspan="columns.length + 4">
                <p v-for="reason in reasons" :key="reason">{{ reason }}</p>
              </td>
            </tr>
          </template>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
.box {
  padding: 0.7rem 0.8rem;
}

.sideways {
  overflow-x: auto;
}

.figures :is(th, td) {
  padding-inline: 0.3rem;
}

td {
  width: 4.2rem;
  white-space: nowrap;
}

tbody th {
  min-width: 7rem;
}

th .hint {
  font-weight: 400;
}

.figures .ask {
  padding-block: 0;
}

.ask > button {
  min-height: 1.7rem;
  padding-block: 0;
  font-size: 0.85rem;
}

.group th {
  padding-top: 0.8rem;
  color: var(--accent);
}

.why td {
  background: var(--raised);
  white-space: normal;
}
</style>
