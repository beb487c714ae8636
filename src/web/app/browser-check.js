// Runs before the app, in browsers too old for it, so it is ES5 and is served as it is written.
(function () {
  var supported =
    'noModule' in document.createElement('script') &&
    typeof Array.prototype.toSorted === 'function' &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)');
  if (supported) return;

  var site = JSON.parse(document.getElementById('site').text);
  var words = site.wording.shell.unsupportedBrowser;
  var colors = site.theme.colors;

  function add(parent, tag, style, text) {
    var element = document.createElement(tag);
    element.style.cssText = style;
    if (text) element.appendChild(document.createTextNode(text));
    return parent.appendChild(element);
  }

  // Without its root, the app does not start even where its code can be read.
  document.body.removeChild(document.getElementById('root'));
  document.title = words.heading + ' | ' + site.name;
  document.body.style.cssText =
    'margin:0;font:18px/1.5 sans-serif;background:' + colors.background + ';color:' + colors.text;
  var header = add(document.body, 'header', 'display:block;padding:20px;background:' + colors.dark);
  var logo = add(header, 'img', 'display:block;height:28px');
  logo.src = '/brand/' + site.theme.logo;
  logo.alt = site.name;
  var main = add(
    document.body,
    'main',
    'display:block;max-width:584px;margin:auto;padding:48px 20px',
  );
  add(main, 'h1', 'margin:0 0 16px;font-size:32px;line-height:1.2', words.heading);
  add(main, 'p', 'margin:0 0 16px', words.advice);
  add(main, 'p', 'margin:0', words.call.replace('{{phone}}', site.support.phone));
})();
