<script setup lang="ts">
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import AdmissionModes from './AdmissionModes.vue'
import JoiningBox from './JoiningBox.vue'
import JoiningHelp from './JoiningHelp.vue'
import PhoneList from './PhoneList.vue'
import TvInvitation from './TvInvitation.vue'
import WaitingList from './WaitingList.vue'

const room = useRoom()
</script>

<template>
  <div v-if="room.phones?.on" class="columns">
    <div class="stack">
      <JoiningBox :phones="room.phones" />
      <TvInvitation :address="room.phones.screenAddress" />
    </div>
    <div class="stack">
      <section class="box stack">
        <h2>The door</h2>
        <AdmissionModes :mode="room.phones.admission" />
        <WaitingList />
      </section>
      <PhoneList />
      <JoiningHelp />
    </div>
  </div>
  <section v-else class="box stack off">
    <h2>Phones are off</h2>
    <p>
      On their own phones, guests can hold a secret hand, buzz, vote and report a table’s result.
      They need no app and no internet, only the same Wi-Fi as this computer. Every game plays
      without them too.
    </p>
    <p class="hint">
      Turning them on lets other devices on this network reach Close Call, until the evening is
      over. If the computer asks whether to allow that, say yes.
    </p>
    <p v-if="room.phones?.trouble" class="warning" role="alert">{{ room.phones.trouble }}</p>
    <KeyButton hotkey="Ctrl Enter" primary large @press="send('phones.turn', { on: true })">
      Turn phones on
    </KeyButton>
  </section>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
  align-items: start;
  gap: 1rem;
}

.columns > .stack,
.off {
  gap: 1rem;
}

.off {
  align-self: center;
  max-width: 38rem;
}
</style>
