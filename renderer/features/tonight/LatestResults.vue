<script setup lang="ts">
import { listed } from '@shared/base/text'
import { hasWon } from '@shared/engine/result'
import type { ResultRecord } from '@shared/protocol/results'
import { nameOfSide, outcomeOf, titled } from '@renderer/features/history/result-wording'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { figure } from '@renderer/ui/wording'
import { useTonight } from './tonight'

const SHOWN = 3

defineProps<{ results: ResultRecord[] }>()
const navigation = useNavigation()
const tonight = useTonight()

/** "Marie, 74". */
function winnersOf(result: ResultRecord): string {
  const won = result.sides.filter(hasWon)
  if (result.kind === 'co-operative' || !won[0]) return outcomeOf(result, ({ name }) => name)
  const { score } = won[0]
  return listed(won.map(nameOfSide)) + (score === null ? '' : `, ${figure(score)}`)
}
</script>

<template>
  <section v-if="results.length > 0" class="box stack" aria-label="Latest results">
    <header class="row">
      <h2 class="grow">Latest results</h2>
      <KeyButton class="minor" @press="navigation.open('league', 'history')">
        All {{ results.length }}
      </KeyButton>
    </header>
    <ul>
      <li v-for="result in results.slice(0, SHOWN)" :key="result.id" class="row">
        <b class="clipped">{{ titled(result) }}</b>
        {{ ' ' }}
        <span class="grow clipped">{{ winnersOf(result) }}</span>
      </li>
    </ul>
  </section>
  <div v-if="!tonight.quiet || results.length > 0" class="more row">
    <KeyButton class="minor" hotkey="K" @press="tonight.enterResult()">Score sheet</KeyButton>
    <KeyButton class="minor" hotkey="P" @press="tonight.dialog = { kind: 'points' }">
      Bonus or penalty
    </KeyButton>
  </div>
</template>

<style scoped>
li {
  padding-block: 0.1rem;
}

b {
  max-width: 55%;
}

span {
  color: var(--muted);
  text-align: end;
}

.more {
  flex-wrap: wrap;
  gap: 0 0.2rem;
}
</style>
