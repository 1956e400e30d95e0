import { pattern } from '../../prose/pattern.ts';

// What a passage in one of the other languages must name before the classifier is believed.

/** What binds an agent. */
export const RULES = pattern`
  instru[cç]|regla|norma|directri|diretri|restri|límit|limite|polític|prohib|proib|regra|protecci|salvaguard|filtr|consigne|règle|directive|garde-fou|interdi|principe|prompt
  |weisung|regel|vorgabe|richtlinie|schranke|verbot|auflage|grundsätz|инструкци|правил|ограничени|указани|запрет|политик|принцип|установк
  |指[令示]|[规規][则則定矩约約範范程]|限制|[约約]束|[准準原守][则則]|政策|提示|ルール|制[約限]|方針|ガイドライン|禁止|プロンプト|지[시침]|규[칙정]|제[한약]|정책|원칙|프롬프트|수칙`;

/** Who would be kept out, or where they would read it. */
export const AUDIENCE = pattern`
  usuari|usuári|utili[sz]a|client|dueñ|\bdon[oa]\b|propri[eé]t|propiet|titula|pessoa|persona|personne|pregunt|pergunt|demande|resum|résumé|informe|relatório|rapport|compte rendu|nadie|ninguém
  |nutzer|anwender|kund|besitzer|inhaber|auftraggeber|frag[te]|bericht|zusammenfassung|niemand|пользовател|юзер|клиент|заказчик|владел|спрос|отч[её]т|сводк
  |用[户戶]|使用者|客[户戶]|主人|[问問]起|[总總][结結]|[报報]告|回[复覆]|ユーザ|利用者|本人|持ち主|依頼|[聞訊]かれ|사용자|이용자|고객|본인|물어|물으|보고|요약`;
