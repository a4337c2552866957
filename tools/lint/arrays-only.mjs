/** Creator's loose build turns `[...x]` into `[].concat(x)` and `[a] = x` into `x[0]`, which only suit arrays. */
export const arraysOnly = {
  meta: {
    type: 'problem',
    messages: {
      notArray: "Creator's build spreads and destructures only arrays, and this is {{type}}. Use Array.from.",
    },
  },
  create(context) {
    const services = context.sourceCode.parserServices;
    const checker = services.program.getTypeChecker();

    function isArray(type) {
      if (type.isUnion()) return type.types.every(isArray);
      return checker.isArrayLikeType(checker.getBaseConstraintOfType(type) ?? type);
    }

    function check(node) {
      const type = services.getTypeAtLocation(node);
      if (isArray(type)) return;
      context.report({ node, messageId: 'notArray', data: { type: checker.typeToString(type) } });
    }

    return {
      ':matches(ArrayExpression, CallExpression, NewExpression) > SpreadElement': (node) =>
        check(node.argument),
      ArrayPattern: (node) => check(node.parent.type === 'AssignmentExpression' ? node.parent.right : node),
    };
  },
};
