// Browsers load no module from a disk, so this is the only script that runs there.
if (location.protocol === 'file:') {
  document.querySelector('.splash .aside').textContent =
    'This site can’t run from a disk: browsers only allow that from a web server. ' +
    'Upload its whole folder to a web host, or a SCORM zip to your learning platform, ' +
    'and open it there.';
}
