<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import { sideNames, type LeagueResult, type Named } from '@shared/league/ledger'
import { baseScoreOf } from '@shared/league/points'
import { finishOf, titled } from '@renderer/features/history/result-wording'
import { figure, isolated, pointsText } from '@renderer/ui/wording'
import { useStandingsChoices } from './choices'
import LinkButton from './LinkButton.vue'
import OpenedResult from './OpenedResult.vue'

const MOST_NAMED = 5

/** `points` are what was earned times the weight, and `counts` is whether they go into the total as they are. */
const props = defineProps<{
  result: LeagueResult<Named>
  playerId: string
  earned: number
  weight: number
  points: number
  counts: boolean
  open: boolean
}>()
defineEmits<{ toggle: [] }>()
const choices = useStandingsChoices()

const finish = computed(() => {
  const { kind, sides } = props.result
  const side = sides.find(({ players }) => players.some(({ who }) => who.id === props.playerId))
  if (!side) return ''
  const base = choices.scoring.scheme.kind === 'score' ? baseScoreOf(props.result) : 0
  const worst = base === 0 ? '' : ` (worst: ${figure(base)})`
  const score = side.score === null ? '' : `, on ${figure(side.score)}${worst}`
  if (side.place === null) {
    return `${finishOf(side)}${kind === 'co-operative' ? ' together' : ''}${score}`
  }
  const tied = sides.some((other) => other !== side && other.place === side.place)
  const field = `${sides.length}${kind === 'ranked' ? '' : ' sides'}`
  return `${tied ? '=' : ''}${finishOf(side)} of ${field}${score}`
})

const company = computed(() => {
  const others = props.result.sides.flatMap((side) => {
    const rest = side.players.filter(({ who }) => who.id !== props.playerId)
    const isOwn = rest.length < side.players.length
    return isOwn ? rest.map(({ who }) => who.name) : sideNames(side, ({ name }) => name)
  })
  if (others.length > MOST_NAMED) return `${others.length} others`
  return listed(others.map(isolated))
})
</script>

<template>
  <tr>
    <th class="words" scope="row">
      <LinkButton :aria-expanded="open" @click="$emit('toggle')">{{ titled(result) }}</LinkButton>
    </th>
    <td class="words finish">{{ finish }}</td>
    <td class="words hint">{{ company }}</td>
    <td>
      <span v-if="choices.scoring.weights" class="hint"
        >{{ pointsText(earned) }} × {{ pointsText(weight) }} = </span
      >{{ pointsText(points) }}
    </td>
    <td>{{ counts ? pointsText(points) : '' }}</td>
    <td />
  </tr>
  <tr v-if="open">
    <td class="words" colspan="6"><OpenedResult :result-id="result.id" /></td>
  </tr>
</template>

<style scoped>
.finish {
  white-space: nowrap;
}
</style>
