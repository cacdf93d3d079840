<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import LinkButton from '@renderer/features/standings/LinkButton.vue'
import { openPlayerPage } from '@renderer/features/standings/player-page'
import { useAnswer } from '@renderer/link/questions'
import { figure, isolated, shortDate } from '@renderer/ui/wording'
import { someOf } from './wording'

const MOST_HOLDERS_NAMED = 3

/** A title, or the id of one of ours. */
const props = defineProps<{ game: string }>()
const figures = useAnswer('library.figures', () => ({ game: props.game }))

const records = computed(() => {
  const { bestScore, lowestWins, categories = [] } = figures.value ?? {}
  const overall = bestScore && { ...bestScore, name: lowestWins ? 'Lowest score' : 'Highest score' }
  const parts = categories.map((each) => ({
    ...each,
    name: each.fewest ? `${each.name} (fewest)` : each.name,
  }))
  return overall ? [overall, ...parts] : parts
})
</script>

<template>
  <p v-if="figures && !figures.lastPlayed" class="box">
    Not played here yet. Its records and best players appear with its first result.
  </p>
  <div v-else-if="figures?.lastPlayed" class="played">
    <section class="headline box tight" aria-label="Played here">
      <p>
        <b class="prompt">{{ counted(figures.plays, 'play') }}</b>
        <span class="hint">
          by {{ counted(figures.players, 'player') }}, last on {{ shortDate(figures.lastPlayed) }}
        </span>
      </p>
      <p v-if="figures.usual">
        <b class="prompt">{{ counted(figures.usual.minutes, 'minute') }}</b>
        <span class="hint">
          is its usual length here, from {{ counted(figures.usual.plays, 'timed play') }}
        </span>
      </p>
      <p v-else>
        <b class="prompt">Not timed yet</b>
        <span class="hint"> A play is timed from opening its table to its result.</span>
      </p>
    </section>
    <section v-if="records.length > 0" class="records box tight">
      <table class="figures">
        <caption class="eyebrow">
          Records
        </caption>
        <tbody>
          <tr v-for="(record, index) in records" :key="index">
            <th class="words" scope="row">
              <bdi>{{ record.name }}</bdi>
            </th>
            <td class="whole">
              <b>{{ figure(record.figure) }}</b>
            </td>
            <td class="words">{{ someOf(record.names.map(isolated), MOST_HOLDERS_NAMED) }}</td>
            <td class="whole hint">{{ shortDate(record.date) }}</td>
          </tr>
        </tbody>
      </table>
    </section>
    <section v-if="figures.bestPlayers.length > 0" class="best box tight stack">
      <table class="figures" aria-label="Best players">
        <thead>
          <tr>
            <th class="words">Best players</th>
            <th>Wins</th>
            <th>Plays</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, name, wins, plays } in figures.bestPlayers" :key="id">
            <td class="words">
              <LinkButton @click="openPlayerPage(id)">
                <bdi>{{ name }}</bdi>
              </LinkButton>
            </td>
            <td class="whole">{{ wins }}</td>
            <td class="whole">{{ plays }}</td>
          </tr>
        </tbody>
      </table>
      <p class="hint">By share of wins, which counts for more with more plays.</p>
    </section>
  </div>
</template>

<style scoped>
.played,
.headline {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 0.8rem;
}

.headline {
  flex: 1 1 100%;
}

.headline p {
  display: grid;
  flex: 1 1 14rem;
}

.records {
  flex: 3 1 26rem;
}

.best {
  flex: 2 1 16rem;
}

caption {
  padding: 0.35rem 0.5rem;
  text-align: left;
}

tbody th {
  min-width: 8rem;
  font-weight: 500;
}

.whole {
  white-space: nowrap;
}
</style>
